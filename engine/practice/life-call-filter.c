#include "engine/practice/life-call-filter.h"

#include "engine/base/life-error.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

/* Stands for the first process's number, which is known only after the fork. None is this high. */
#define FIRST_PROCESS 0x7e57ab1e
#define AS_BINARY_TREE 2
#define SOCKET_TYPE_MASK 0xf
#define CLONE_ELSEWHERE                                                                            \
  (CLONE_PARENT | CLONE_NEWCGROUP | CLONE_NEWIPC | CLONE_NEWNET | CLONE_NEWNS | CLONE_NEWPID |     \
   CLONE_NEWUSER | CLONE_NEWUTS)

struct _LifeCallFilter
{
  struct sock_filter code[BPF_MAXINSNS];
  gushort length;
};

/* These act on the process itself, on descriptors that it has, or on paths that Landlock guards.
 * What is not listed seems not to exist, so newer calls are refused and libraries use older ones.
 */
static const char allowed[] =
  "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close "
  "close_range dup dup2 dup3 pipe pipe2 sendfile splice tee copy_file_range fadvise64 readahead "
  "fsync fdatasync ftruncate flock eventfd eventfd2 memfd_create signalfd signalfd4 "
  "poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait "
  "sendto sendmsg recvfrom recvmsg shutdown getsockname getpeername getsockopt setsockopt "
  "stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink "
  "readlinkat getdents getdents64 getcwd chdir fchdir umask creat mkdir mkdirat rmdir unlink "
  "unlinkat rename renameat renameat2 link linkat symlink symlinkat "
  "brk mmap munmap mremap mprotect madvise msync mincore mlock munlock membarrier get_mempolicy "
  "pkey_alloc pkey_free pkey_mprotect "
  "fork vfork execve execveat exit exit_group wait4 waitid futex set_tid_address set_robust_list "
  "rseq arch_prctl prctl personality restart_syscall getrlimit setrlimit getrusage getpriority "
  "sched_yield sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_min "
  "sched_get_priority_max getcpu "
  "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait "
  "sigaltstack pause alarm getitimer setitimer timer_create timer_settime timer_gettime "
  "timer_getoverrun timer_delete timerfd_create timerfd_settime timerfd_gettime "
  "time times gettimeofday clock_gettime clock_getres nanosleep clock_nanosleep "
  "getpid getppid gettid getpgrp getpgid getsid getuid geteuid getresuid getgid getegid getresgid "
  "getgroups capget uname sysinfo getrandom";

/* These would be refused anyway, but with a misleading cause. */
static const char forbidden[] =
  "socket bind connect ptrace process_vm_readv process_vm_writev setsid setpgid truncate chmod "
  "fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat setxattr lsetxattr "
  "fsetxattr removexattr lremovexattr fremovexattr setpriority setuid setgid setreuid setregid "
  "setresuid setresgid";

/* Their first argument is a process. */
static const char signaling[] = "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo";
static const char limiting[] = "prlimit64 sched_setaffinity";

/* Others would have the kernel send signals, or change a file that is open for reading. */
static const int controls[] = { F_DUPFD,     F_DUPFD_CLOEXEC, F_GETFD,      F_SETFD,
                                F_GETFL,     F_SETFL,         F_GETLK,      F_SETLK,
                                F_SETLKW,    F_OFD_GETLK,     F_OFD_SETLK,  F_OFD_SETLKW,
                                F_ADD_SEALS, F_GET_SEALS,     F_GETPIPE_SZ, F_SETPIPE_SZ };
static const int requests[] = { TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX };

typedef struct
{
  scmp_filter_ctx context;
  int failure; /* the first errno, or 0 */
} Rules;

/* names has spaces between them. condition may be NULL. */
static void
add (Rules *self, guint32 action, const char *names, const struct scmp_arg_cmp *condition)
{
  g_auto (GStrv) calls = g_strsplit (names, " ", 0);

  for (char **call = calls; *call != NULL && self->failure == 0; call++)
    self->failure = -seccomp_rule_add_array (
      self->context, action, seccomp_syscall_resolve_name (*call), condition != NULL, condition);
}

static void
allow_bits (Rules *self, const char *names, guint argument, guint64 mask, guint64 bits)
{
  add (self, SCMP_ACT_ALLOW, names, &SCMP_CMP (argument, SCMP_CMP_MASKED_EQ, mask, bits));
}

static void
allow_process (Rules *self, const char *names, guint64 process)
{
  add (self, SCMP_ACT_ALLOW, names, &SCMP_A0 (SCMP_CMP_EQ, process));
  add (self, SCMP_ACT_ERRNO (EPERM), names, &SCMP_A0 (SCMP_CMP_NE, process));
}

/* Linux also truncates a file that is opened only for reading. */
static void
allow_opening (Rules *self, const char *name, guint flags)
{
  allow_bits (self, name, flags, O_TRUNC, 0);
  allow_bits (self, name, flags, O_ACCMODE, O_WRONLY);
  allow_bits (self, name, flags, O_ACCMODE, O_RDWR);
}

static void
add_all (Rules *self)
{
  add (self, SCMP_ACT_ALLOW, allowed, NULL);
  add (self, SCMP_ACT_ERRNO (EPERM), forbidden, NULL);
  allow_process (self, signaling, FIRST_PROCESS);
  allow_process (self, limiting, 0);
  allow_opening (self, "open", 1);
  allow_opening (self, "openat", 2);
  allow_bits (self, "clone", 0, CLONE_ELSEWHERE, 0);
  /* Such a pair is a pipe. One for datagrams could send to any socket that has a name. */
  allow_bits (self, "socketpair", 1, SOCKET_TYPE_MASK, SOCK_STREAM);
  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    allow_bits (self, "fcntl", 1, G_MAXUINT32, controls[i]);
  for (guint i = 0; i < G_N_ELEMENTS (requests); i++)
    allow_bits (self, "ioctl", 1, G_MAXUINT32, requests[i]);
}

/* libseccomp would allocate while it loads a filter, which a forked process must not. */
static int
export_code (scmp_filter_ctx context, LifeCallFilter *self)
{
  int descriptor = memfd_create ("filter", MFD_CLOEXEC);

  if (descriptor < 0)
    return errno;

  int failure = -seccomp_export_bpf (context, descriptor);
  gssize size = pread (descriptor, self->code, sizeof self->code, 0);

  self->length = MAX (size, 0) / sizeof *self->code;
  close (descriptor);
  return failure;
}

LifeCallFilter *
life_call_filter_new (GError **error)
{
  g_autofree LifeCallFilter *self = g_new (LifeCallFilter, 1);
  Rules rules = { seccomp_init (SCMP_ACT_ERRNO (ENOSYS)) };

  /* A list takes the kernel a millisecond longer to load, and a command starts once a board. */
  seccomp_attr_set (rules.context, SCMP_FLTATR_CTL_OPTIMIZE, AS_BINARY_TREE);
  add_all (&rules);
  if (rules.failure == 0)
    rules.failure = export_code (rules.context, self);
  seccomp_release (rules.context);
  if (rules.failure == 0)
    return g_steal_pointer (&self);
  life_error_set_errno (error, rules.failure);
  return NULL;
}

void
life_call_filter_free (LifeCallFilter *self)
{
  g_free (self);
}

gboolean
life_call_filter_apply (LifeCallFilter *self)
{
  for (guint i = 0; i < self->length; i++)
    if (self->code[i].k == FIRST_PROCESS)
      self->code[i].k = getpid ();
  return prctl (PR_SET_SECCOMP, SECCOMP_MODE_FILTER,
                &(struct sock_fprog){ self->length, self->code }) == 0;
}
