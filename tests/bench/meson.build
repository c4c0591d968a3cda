executable('bench-paint', 'bench-paint.c', dependencies: paint_dep)

if get_option('window')
  executable('bench-browser', 'bench-browser.c', dependencies: window_support_dep)
  executable('bench-window', 'bench-window.c', dependencies: window_support_dep)
endif
