#include "scenes.h"

#include <sched.h>
#include <stdbool.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>

static void output_of(const char *command, char *text, size_t room) {
  FILE *child = popen(command, "r");
  text[fread(text, 1, room - 1, child)] = 0;
  EQUAL(pclose(child), 0);
}

static void finalize(void) { end(); }

SCENE(children) {
  // The launcher's own descriptor is among those from before.
  const char *inheritance = "echo /proc/self/fd/*; exec grep -E 'Sig(Blk|Ign)|open files' /proc/self/status /proc/self/limits";
  char before[2000], after[2000];
  struct rlimit files;
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = 500;
  setrlimit(RLIMIT_NOFILE, &files);
  output_of(inheritance, before, sizeof before);
  begin(MPI_THREAD_SINGLE);
  churn(1);
  output_of(inheritance, after, sizeof after);
  CHECK(strcmp(strchr(before, '\n'), strchr(after, '\n')) == 0);
  CHECK(strlen(after) <= strlen(before));
  EQUAL(WEXITSTATUS(system("exit 7")), 7);

  pid_t child = fork();
  if (child == 0) {
    atexit((void (*)(void))MPI_Finalize);
    exit(MPI_Barrier(MPI_COMM_WORLD) == MPI_ERR_OTHER ? 0 : 1);
  }
  EQUAL(status_of(child), 0);
  if ((child = fork()) == 0) exit(0);
  EQUAL(status_of(child), 0);

  char command[2000];
  snprintf(command, sizeof command, "%s size", getenv("SCENES"));
  output_of(command, after, sizeof after);
  CHECK(strcmp(after, "1") == 0);
  churn(1);
  return end();
}

SCENE(size) {
  begin(MPI_THREAD_SINGLE);
  printf("%d", size);
  return MPI_Finalize();
}

// The child becomes the rank.
SCENE(fork_before_init) {
  pid_t child = fork();
  if (child != 0) return status_of(child) != 0;
  begin(MPI_THREAD_SINGLE);
  churn(1);
  return end();
}

static void start_go_early(void) {
  int version, subversion;
  MPI_Get_version(&version, &subversion);
}

SCENE(setenv) {
  start_go_early();
  setenv("MANYRAIL_RAILS", "no-such-card", 1);
  begin(MPI_THREAD_SINGLE);
  return end();
}

SCENE(unsetenv) {
  start_go_early();
  unsetenv("MANYRAIL_RAILS");
  begin(MPI_THREAD_SINGLE);
  return end();
}

SCENE(finalize_at_exit) {
  atexit(finalize);
  begin(MPI_THREAD_SINGLE);
  return 0;
}

static int finalizes_last;
__attribute__((destructor)) static void unload(void) {
  if (finalizes_last) end();
}

SCENE(finalize_in_destructor) {
  finalizes_last = 1;
  begin(MPI_THREAD_SINGLE);
  return 0;
}

// The first write to this launcher meets a broken pipe.
SCENE(dead_launcher) {
  int ends[2];
  char number[16];
  EQUAL(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
  shutdown(ends[1], SHUT_RD);
  snprintf(number, sizeof number, "%d", ends[0]);
  setenv("PMI_FD", number, 1), setenv("PMI_RANK", "0", 1), setenv("PMI_SIZE", "2", 1);
  begin(MPI_THREAD_SINGLE);
  return end();
}

static void print_into_buffer(void) {
  static char buffer[BUFSIZ];
  setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
  begin(MPI_THREAD_SINGLE);
  if (rank == 0) MPI_Barrier(MPI_COMM_WORLD);
  printf("last words\n");
}

SCENE(no_finalize) { return print_into_buffer(), 0; }
SCENE(abort) { return print_into_buffer(), MPI_Abort(MPI_COMM_WORLD, 7); }

static void *bind_and_call(void *unused) {
  cpu_set_t own, after;
  CPU_ZERO(&own);
  CPU_SET(sched_getcpu(), &own);
  sched_setaffinity(0, sizeof own, &own);
  churn(1);
  sched_getaffinity(0, sizeof after, &after);
  CHECK(CPU_EQUAL(&own, &after));
  return NULL;
}

SCENE(affinity) {
  cpu_set_t before, after;
  sched_getaffinity(0, sizeof before, &before);
  begin(MPI_THREAD_MULTIPLE);
  for (int i = 0; i < 20; i++) {
    pthread_t thread;
    pthread_create(&thread, NULL, bind_and_call, NULL);
    pthread_join(thread, NULL);
  }
  sched_getaffinity(0, sizeof after, &after);
  CHECK(CPU_EQUAL(&before, &after));
  return end();
}

// Go's monitor alone has slack on its timers, though it starts other threads.
static int check_slack(bool threaded, const char *expected) {
  const int own = 70000;
  prctl(PR_SET_TIMERSLACK, own);
  if (threaded) {
    begin(MPI_THREAD_MULTIPLE);
  } else {
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
  }
  churn(100);
  EQUAL(prctl(PR_GET_TIMERSLACK), own);
  // Only a privileged process can read that of another thread.
  if (geteuid() == 0) {
    char command[200], others[200];
    snprintf(command, sizeof command, "for t in /proc/%d/task/*; do cat /proc/${t##*/}/timerslack_ns; done | sed /^%d$/d", getpid(), own);
    output_of(command, others, sizeof others);
    CHECK(strcmp(others, expected) == 0);
  }
  return end();
}

SCENE(slack) { return check_slack(false, "4000000\n"); }
SCENE(slack_with_threads) { return check_slack(true, ""); }
