#include "engine/practice/life-child.h"

#include "engine/base/life-error.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gstdio.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define KEPT_BYTES_MAX ((gsize) 1 << 20)
#define TRUSTED_BYTES_MAX ((gsize) 256 << 20)
#define FILE_BYTES_MAX ((rlim_t) 64 << 20)
#define POLL_MILLISECONDS 10
#define SANITIZER_OPTIONS                                                                          \
  "detect_leaks=0:detect_stack_use_after_return=0:handle_abort=1:"                                 \
  "color=never:print_legend=0:hard_rss_limit_mb=" G_STRINGIFY (LIFE_CHILD_MEBIBYTES_MAX)

/* What the child writes to. */
typedef struct
{
  int descriptor; /* -1 at its end */
  GString *text;
  gboolean is_whole; /* or else the middle of a flood is dropped */
  gboolean is_flood;
} Channel;

struct _LifeChild
{
  GPid pid;   /* 0 once it has been waited for */
  int ending; /* readable once it has ended, or -1 if the kernel cannot tell that way */
  int status;
  LifeChildFlags flags;
  gboolean is_trusted;
  int requests[2]; /* with the reading end kept open, a write cannot raise SIGPIPE */
  GString *unsent;
  gsize n_sent; /* of that */
  int lifeline[2];
  Channel answers;
  Channel output;
};

static void
set_limit (int resource, rlim_t value)
{
  setrlimit (resource, &(struct rlimit){ value, value });
}

/* When one end of a pipe closes, the kernel signals the owner of the other. Life alone holds both,
 * so its end kills the whole group, and nothing in the group can prevent that. */
static void
tie_lifeline (const int ends[2])
{
  for (int i = 0; i < 2; i++)
    {
      fcntl (ends[i], F_SETOWN, -getpid ());
      fcntl (ends[i], F_SETSIG, SIGKILL);
      fcntl (ends[i], F_SETFL, O_ASYNC);
    }
}

typedef struct
{
  LifeChild *child;
  LifeSandbox *sandbox;
  int failure; /* takes an errno if the sandbox cannot be entered */
} Setup;

/* Runs between fork and exec. */
static void
set_up (gpointer data)
{
  const Setup *setup = data;

  setsid ();
  tie_lifeline (setup->child->lifeline);
  if (setup->child->is_trusted)
    return;

  set_limit (RLIMIT_CORE, 0);
  set_limit (RLIMIT_FSIZE, FILE_BYTES_MAX);
  if ((setup->child->flags & LIFE_CHILD_LIMITS_ITSELF) == 0)
    set_limit (RLIMIT_DATA, (rlim_t) LIFE_CHILD_MEBIBYTES_MAX << 20);
  if (setup->sandbox != NULL && !life_sandbox_enter (setup->sandbox))
    {
      eventfd_write (setup->failure, errno);
      _exit (EXIT_FAILURE);
    }
}

static void
close_descriptor (int *descriptor)
{
  if (*descriptor >= 0)
    g_close (*descriptor, NULL);
  *descriptor = -1;
}

static gboolean
open_channel (Channel *self, int *writing_end, GError **error)
{
  int ends[2];

  if (!g_unix_open_pipe (ends, FD_CLOEXEC, error))
    return FALSE;
  self->descriptor = ends[0];
  *writing_end = ends[1];
  return g_unix_set_fd_nonblocking (ends[0], TRUE, error);
}

/* Compilers' messages are searched for lines, and so must not be translated. */
static GStrv
make_environment (const char *folder, LifeSandbox *sandbox)
{
  GStrv environment = sandbox != NULL ? life_sandbox_dup_environment (sandbox) : g_get_environ ();

  environment = g_environ_unsetenv (environment, "LANGUAGE");
  environment = g_environ_setenv (environment, "LC_ALL", "C.UTF-8", TRUE);
  environment = g_environ_setenv (environment, "ASAN_OPTIONS", SANITIZER_OPTIONS, TRUE);
  return g_environ_setenv (environment, "TMPDIR", folder, TRUE);
}

static gboolean
spawn (LifeChild *self,
       const char *const *argv,
       const char *folder,
       const char *const *environment,
       LifeSandbox *sandbox,
       const int written[2],
       GError **error)
{
  gboolean is_filter = (self->flags & LIFE_CHILD_FILTER) != 0;
  Setup setup = { self, sandbox, eventfd (0, EFD_CLOEXEC | EFD_NONBLOCK) };
  int answers = written[0], output = written[1];
  eventfd_t failure;

  if (setup.failure < 0)
    return life_error_set_errno (error, errno);

  gboolean runs = g_spawn_async_with_pipes_and_fds (
    folder, argv, environment, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, set_up, &setup,
    is_filter ? self->requests[0] : -1, is_filter ? answers : output, output,
    (const int[]){ self->requests[0], answers }, (const int[]){ 3, 4 }, is_filter ? 0 : 2,
    &self->pid, NULL, NULL, NULL, error);

  if (runs && eventfd_read (setup.failure, &failure) == 0)
    runs = life_sandbox_fail (error, (int) failure);
  if (runs)
    self->ending = (int) syscall (SYS_pidfd_open, self->pid, 0);
  close_descriptor (&setup.failure);
  return runs;
}

static LifeChild *
allocate (LifeChildFlags flags, gboolean is_trusted)
{
  LifeChild *self = g_new (LifeChild, 1);

  *self = (LifeChild){ .ending = -1,
                       .flags = flags,
                       .is_trusted = is_trusted,
                       .requests = { -1, -1 },
                       .unsent = g_string_new (NULL),
                       .lifeline = { -1, -1 },
                       .answers = { -1, g_string_new (NULL), is_trusted },
                       .output = { -1, g_string_new (NULL) } };
  return self;
}

static gboolean
start (LifeChild *self,
       const char *const *argv,
       const char *folder,
       const char *const *environment,
       LifeSandbox *sandbox,
       GError **error)
{
  int written[2] = { -1, -1 }; /* the child's ends, for its answers and its output */
  gboolean runs = g_unix_open_pipe (self->requests, FD_CLOEXEC, error) &&
                  g_unix_set_fd_nonblocking (self->requests[1], TRUE, error) &&
                  open_channel (&self->answers, &written[0], error) &&
                  open_channel (&self->output, &written[1], error) &&
                  g_unix_open_pipe (self->lifeline, FD_CLOEXEC, error) &&
                  spawn (self, argv, folder, environment, sandbox, written, error);

  close_descriptor (&written[0]);
  close_descriptor (&written[1]);
  return runs;
}

LifeChild *
life_child_new (const char *const *argv,
                const char *folder,
                LifeSandbox *sandbox,
                LifeChildFlags flags,
                GError **error)
{
  g_autoptr (LifeChild) self = allocate (flags, FALSE);
  g_auto (GStrv) environment = make_environment (folder, sandbox);

  return start (self, argv, folder, (const char *const *) environment, sandbox, error)
           ? g_steal_pointer (&self)
           : NULL;
}

LifeChild *
life_child_new_trusted (const char *const *argv,
                        const char *folder,
                        const char *const *environment,
                        GError **error)
{
  g_autoptr (LifeChild) self = allocate (LIFE_CHILD_FILTER, TRUE);

  return start (self, argv, folder, environment, NULL, error) ? g_steal_pointer (&self) : NULL;
}

/* The group is killed first: until its leader has been waited for, no other can get its number. */
static void
end (LifeChild *self)
{
  if (self->pid == 0)
    return;
  kill (-self->pid, SIGKILL);
  while (waitpid (self->pid, &self->status, 0) < 0 && errno == EINTR)
    continue;
  self->pid = 0;
}

void
life_child_free (LifeChild *self)
{
  end (self);
  for (int i = 0; i < 2; i++)
    {
      close_descriptor (&self->requests[i]);
      close_descriptor (&self->lifeline[i]);
    }
  close_descriptor (&self->ending);
  close_descriptor (&self->answers.descriptor);
  close_descriptor (&self->output.descriptor);
  g_string_free (self->unsent, TRUE);
  g_string_free (self->answers.text, TRUE);
  g_string_free (self->output.text, TRUE);
  g_free (self);
}

static void
send_some (LifeChild *self)
{
  if (self->unsent->len == 0)
    return;

  gssize count =
    write (self->requests[1], self->unsent->str + self->n_sent, self->unsent->len - self->n_sent);

  self->n_sent += MAX (count, 0);
  if (self->n_sent < self->unsent->len)
    return;

  g_string_truncate (self->unsent, self->n_sent = 0);
  if (self->flags & LIFE_CHILD_FILTER)
    close_descriptor (&self->requests[1]);
}

void
life_child_request (LifeChild *self, const char *line)
{
  g_string_append_c (g_string_append (self->unsent, line), '\n');
  send_some (self);
}

void
life_child_interrupt (LifeChild *self)
{
  if (self->pid != 0)
    kill (self->is_trusted ? -self->pid : self->pid, SIGINT);
}

/* As much as a pipe holds. Of a flood, the start and the end say most. */
static void
drain (Channel *self)
{
  char bytes[1 << 16];
  gssize count = self->descriptor >= 0 ? read (self->descriptor, bytes, sizeof bytes) : -1;

  if (count == 0)
    close_descriptor (&self->descriptor);
  g_string_append_len (self->text, bytes, MAX (count, 0));
  if (self->is_whole || self->text->len <= KEPT_BYTES_MAX)
    return;
  g_string_erase (self->text, KEPT_BYTES_MAX / 4, KEPT_BYTES_MAX / 2);
  self->is_flood = TRUE;
}

static gboolean
has_ended (LifeChild *self)
{
  siginfo_t info = { 0 };

  if (self->pid != 0 &&
      (waitid (P_PID, self->pid, &info, WEXITED | WNOHANG | WNOWAIT) < 0 || info.si_pid != 0))
    end (self);
  return self->pid == 0;
}

LifeChildEvent
life_child_wait (LifeChild *self, double seconds, LifeProgress *progress)
{
  gint64 deadline = g_get_monotonic_time () + (gint64) (seconds * G_TIME_SPAN_SECOND);

  while (!life_progress_is_cancelled (progress, NULL))
    {
      send_some (self);

      GPollFD channels[] = { { self->unsent->len > 0 ? self->requests[1] : -1, G_IO_OUT },
                             { self->answers.descriptor, G_IO_IN },
                             { self->output.descriptor, G_IO_IN },
                             { self->ending, G_IO_IN } };
      gboolean is_over = has_ended (self);

      /* In this order, what was printed before an answer or the end comes with it. */
      drain (&self->answers);
      drain (&self->output);
      if (!(self->flags & LIFE_CHILD_FILTER) && g_str_has_suffix (self->answers.text->str, "\n"))
        return LIFE_CHILD_ANSWERED;
      if (self->answers.text->len > TRUSTED_BYTES_MAX)
        return LIFE_CHILD_FLOODED;
      if (is_over)
        return LIFE_CHILD_ENDED;
      if (g_get_monotonic_time () > deadline)
        return LIFE_CHILD_LATE;
      g_poll (channels, G_N_ELEMENTS (channels), POLL_MILLISECONDS);
    }
  return LIFE_CHILD_CANCELLED;
}

static char *
take_text (Channel *self)
{
  char *text = g_utf8_make_valid (self->text->str, (gssize) self->text->len);

  g_string_truncate (self->text, 0);
  self->is_flood = FALSE;
  return text;
}

char *
life_child_take_answer (LifeChild *self)
{
  return take_text (&self->answers);
}

char *
life_child_take_output (LifeChild *self, gboolean *is_flood)
{
  if (is_flood != NULL)
    *is_flood = self->output.is_flood || self->answers.is_flood;
  return take_text (&self->output);
}

gboolean
life_child_check_ending (LifeChild *self, GError **error)
{
  return g_spawn_check_wait_status (self->status, error);
}
