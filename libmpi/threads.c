// Go's threads. The linker sends this library's calls of pthread_create here.
//
// The first comes from Go's constructor, and is put off until an MPI function needs Go. Until then the program is alone
// in its process, and may fork, or block signals, as it likes. Each thread blocks all signals that are meant for the program.
#define _GNU_SOURCE
#include <errno.h>
#include <fenv.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <ucontext.h>

#include "guest.h"

int __real_pthread_create(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);

struct task {
  void *(*run)(void *);
  void *argument;
  bool is_monitor;
};

// Go's monitor thread takes a long stay in C for a blocked call, and then looks again every 20 µs for a while: 3,000 interruptions
// a second. Slack on its timers leaves a tenth. But several threads that call MPI need it prompt, to get a processor from each other.
enum { LONE_CALLERS_SLACK_NS = 4 * 1000 * 1000 };
// Threads inherit slack, so each sets its own.
static int programs_slack_ns, monitors_slack_ns;
// The monitor is the first thread that Go's runtime starts.
static atomic_flag has_monitor = ATOMIC_FLAG_INIT;

static struct task go_runtime;
static bool is_loading;

// one_starting is held from before a thread borrows SIGPROF until it has given it back.
static sem_t one_starting;
static struct sigaction programs_profiling_action;
static __thread bool is_starting __attribute__((tls_model("initial-exec")));

// Go's constructor runs between these two, since its object file is linked first.
__attribute__((constructor(101))) static void before_go(void) {
  sem_init(&one_starting, 0, 1);
  is_loading = true;
}
__attribute__((constructor)) static void after_go(void) { is_loading = false; }

bool manyrail_is_library(void) { return is_loading || go_runtime.run; }

static void block_after_return(int number, siginfo_t *info, void *context) {
  if (!is_starting) return;
  is_starting = false;
  sigset_t *blocked = &((ucontext_t *)context)->uc_sigmask;
  sigaddset(blocked, SIGCHLD);
  sigaddset(blocked, SIGPROF);
  sigaddset(blocked, SIGURG);
  sigaddset(blocked, SIGRTMIN);
  __sigaction(SIGPROF, &programs_profiling_action, NULL);
  sem_post(&one_starting);
}

// A new thread of Go unblocks some signals whatever it has inherited. A pending one strikes at that very moment, and its
// handler blocks them again. Debuggers pass SIGPROF in silence, and a profiler can spare a tick.
static void keep_signals_blocked(void) {
  struct sigaction action = {.sa_sigaction = block_after_return, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART};
  sigfillset(&action.sa_mask);
  while (sem_wait(&one_starting) != 0) continue;
  __sigaction(SIGPROF, &action, &programs_profiling_action);
  is_starting = true;
  pthread_kill(pthread_self(), SIGPROF);
}

// manyrail_set_profiling_action waits until no thread has borrowed the signal, which would then strike the program's handler.
int manyrail_set_profiling_action(const struct sigaction *action, struct sigaction *old) {
  if (!manyrail_is_library() || manyrail_is_forked()) return __sigaction(SIGPROF, action, old);
  while (sem_wait(&one_starting) != 0) continue;
  int result = __sigaction(SIGPROF, action, old);
  sem_post(&one_starting);
  return result;
}

static void *run_go_thread(void *argument) {
  struct task task = *(struct task *)argument;
  free(argument);
  prctl(PR_SET_NAME, "manyrail-go"); // threadName in package guest
  prctl(PR_SET_TIMERSLACK, (unsigned long)(task.is_monitor ? monitors_slack_ns : programs_slack_ns));
  fesetenv(FE_DFL_ENV);
  keep_signals_blocked();
  return task.run(task.argument);
}

static int create_go_thread(pthread_t *thread, const pthread_attr_t *attributes, struct task task) {
  struct task *copy = malloc(sizeof task);
  if (!copy) return EAGAIN;
  *copy = task;
  sigset_t all, before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  int failure = __real_pthread_create(thread, attributes, run_go_thread, copy);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  if (failure) free(copy);
  return failure;
}

// manyrail_start_thread is for a task that enters Go at once.
int manyrail_start_thread(void *(*run)(void *), void *argument) {
  pthread_t thread;
  int failure = create_go_thread(&thread, NULL, (struct task){run, argument});
  return failure ? failure : pthread_detach(thread);
}

__attribute__((visibility("hidden"))) int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *argument) {
  if (!manyrail_is_library()) return __real_pthread_create(thread, attributes, run, argument);
  if (!is_loading) return create_go_thread(thread, attributes, (struct task){run, argument, !atomic_flag_test_and_set(&has_monitor)});
  go_runtime = (struct task){run, argument};
  return 0;
}

void manyrail_start_go(bool has_one_caller) {
  programs_slack_ns = prctl(PR_GET_TIMERSLACK);
  monitors_slack_ns = has_one_caller ? LONE_CALLERS_SLACK_NS : programs_slack_ns;
  int failure = manyrail_start_thread(go_runtime.run, go_runtime.argument);
  if (!failure) return;
  fprintf(stderr, "manyrail: cannot start a thread: %s\n", strerror(failure));
  exit(1);
}
