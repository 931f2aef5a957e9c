// A thread's way into Go, and what happens when the process forks or exits.
#define _GNU_SOURCE
#include <fenv.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "glue.h"

__thread struct call manyrail_call __attribute__((tls_model("initial-exec")));
const char manyrail_no_call[] = "";

static pthread_once_t go_starts = PTHREAD_ONCE_INIT;
static __thread const char *first_call;
// owner is the process that has Go's threads, or 0. A child that is forked from it has none.
static pid_t owner;
static struct call *main_threads_call;

bool manyrail_is_forked(void) { return owner && owner != getpid(); }

const char *manyrail_call_name(void) { return manyrail_call.name; }

bool manyrail_main_is_in_call(void) {
  struct call *call = __atomic_load_n(&main_threads_call, __ATOMIC_ACQUIRE);
  return call && __atomic_load_n(&call->name, __ATOMIC_RELAXED) != manyrail_no_call;
}

static void forget_go(void) { manyrail_call.name = NULL; }

static void start_go(void) {
  owner = getpid();
  pthread_atfork(NULL, NULL, forget_go);
  manyrail_adopt_handlers();
  manyrail_find_wrappers();
  // Go raises this limit as it starts, and descriptors above 1023 break select.
  struct rlimit files;
  getrlimit(RLIMIT_NOFILE, &files);
  manyrail_start_go(strcmp(first_call, "MPI_Init") == 0);
  manyrailGreet();
  setrlimit(RLIMIT_NOFILE, &files);
}

// introduce_thread undoes what Go does to the signal mask of a thread that it sees for the first time.
static void introduce_thread(void) {
  sigset_t blocked;
  pthread_sigmask(SIG_SETMASK, NULL, &blocked);
  manyrail_give_signal_stack();
  pthread_once(&go_starts, start_go);
  manyrailGreet();
  pthread_sigmask(SIG_SETMASK, &blocked, NULL);
  manyrail_call.name = manyrail_no_call;
  if (gettid() == getpid()) __atomic_store_n(&main_threads_call, &manyrail_call, __ATOMIC_RELEASE);
}

static bool is_in_handler(void) {
  stack_t stack;
  return sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_ONSTACK;
}

bool manyrail_admit(const char *name, int *code) {
  if (manyrail_is_forked()) {
    // A child runs its parent's atexit handlers, and has nothing to finalize.
    *code = strcmp(name, "MPI_Finalize") == 0 ? MPI_SUCCESS : MPI_ERR_OTHER;
    if (*code != MPI_SUCCESS) dprintf(STDERR_FILENO, "manyrail: %s was called in a forked child, and only the rank itself can use MPI\n", name);
    return false;
  }
  if (!manyrail_call.name) {
    first_call = name;
    introduce_thread();
  } else if (is_in_handler()) {
    dprintf(STDERR_FILENO, "manyrail: %s was called from a signal handler that had interrupted %s, so this rank exits\n", name, manyrail_call.name);
    fflush(stdout);
    _exit(1);
  }
  return true;
}

__thread struct complaint manyrail_complaint __attribute__((tls_model("initial-exec")));

void manyrail_complain(uintptr_t handler, int comm, int code) { manyrail_complaint = (struct complaint){(void *)handler, comm, code}; }

void manyrail_deliver_complaint(void) {
  struct complaint complaint = manyrail_complaint;
  manyrail_complaint.handler = NULL;
  complaint.handler(&complaint.comm, &complaint.code);
}

// The shield is up while a rank joins, leaves or fails. Go then writes to sockets as to files, and computes with infinities.
static __thread struct {
  int depth;
  sigset_t blocked;
  fenv_t arithmetic;
} shield;

static sigset_t only_broken_pipe(void) {
  sigset_t set;
  sigemptyset(&set);
  sigaddset(&set, SIGPIPE);
  return set;
}

void manyrail_shield(void) {
  if (shield.depth++ > 0) return;
  sigset_t broken_pipe = only_broken_pipe();
  pthread_sigmask(SIG_BLOCK, &broken_pipe, &shield.blocked);
  feholdexcept(&shield.arithmetic);
}

void manyrail_unshield(void) {
  if (--shield.depth > 0) return;
  fesetenv(&shield.arithmetic);
  if (sigismember(&shield.blocked, SIGPIPE)) return;
  sigset_t broken_pipe = only_broken_pipe();
  sigtimedwait(&broken_pipe, NULL, &(struct timespec){0});
  pthread_sigmask(SIG_UNBLOCK, &broken_pipe, NULL);
}

enum { LAST_WORD_SECONDS = 8 };
static int exit_status;
static sem_t last_word_said;

static void *say_last_word(void *unused) {
  manyrailExited(exit_status);
  sem_post(&last_word_said);
  return NULL;
}

// An exit handler or a destructor may still call MPI_Finalize. Which kind runs last depends on how the library was loaded.
static void pass_exit_stage(void) {
  static int stages;
  int finalized;
  if (++stages < 2 || owner != getpid() || (PMPI_Finalized(&finalized), finalized)) return;
  // This thread cannot enter Go if a handler has called exit in the middle of an MPI call.
  struct timespec deadline;
  clock_gettime(CLOCK_REALTIME, &deadline);
  deadline.tv_sec += LAST_WORD_SECONDS;
  sem_init(&last_word_said, 0, 0);
  fflush(stdout);
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, NULL);
  if (manyrail_start_thread(say_last_word, NULL) == 0) sem_timedwait(&last_word_said, &deadline);
}

static void note_exit(int status, void *unused) {
  exit_status = status;
  pass_exit_stage();
}

__attribute__((constructor)) static void watch_exit(void) { on_exit(note_exit, NULL); }
__attribute__((destructor)) static void unload(void) { pass_exit_stage(); }
