# For the monkey: prints a backtrace before each of GLib's messages, and after a crash.
set confirm off
set print thread-events off
set print frame-arguments none
set print frame-info location-and-address
set breakpoint pending on
handle SIGPIPE nostop noprint pass

break g_log_writer_format_fields
commands
  silent
  backtrace
  continue
end
