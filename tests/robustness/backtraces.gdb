# For the monkey: prints a backtrace with each of GLib's messages, and after a crash.
set confirm off
set print thread-events off
set breakpoint pending on
handle SIGPIPE nostop noprint pass

break g_log_writer_format_fields
commands
  silent
  backtrace 40
  continue
end
