// How the library lives in another program's process. docs/mpi-guest.md has what the program sees of it.
//
//   entry.c    a thread's way into Go, and the end of the process
//   threads.c  Go's own threads, which start with the first call that needs them
//   objects.c  the executable and the other libraries
//   signals.c  the program's handlers, and the few that are ours
#pragma once
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#pragma GCC visibility push(hidden)

// A call is one that a thread of the program has made.
struct call {
  const char *name;
  uintptr_t caller;
  void *frame;
};

// The name of the thread's call in progress. It is NULL before its first call, and manyrail_no_call between calls.
extern __thread struct call manyrail_call __attribute__((tls_model("initial-exec")));
extern const char manyrail_no_call[];

// manyrail_admit is for a thread's first call, and for one within another. Unless it returns true, the call must return *code.
bool manyrail_admit(const char *name, int *code);

// A complaint is an error for the program's handler. That runs once Go has returned, since it may throw or longjmp.
struct complaint {
  void (*handler)(int *comm, int *code, ...);
  int comm, code;
};
extern __thread struct complaint manyrail_complaint __attribute__((tls_model("initial-exec")));
void manyrail_deliver_complaint(void);

// ENTER_GO evaluates a call into Go.
#define ENTER_GO(function, go_call) ({ \
    int code_; \
    if (__builtin_expect(manyrail_call.name == manyrail_no_call, 1) || manyrail_admit(function, &code_)) { \
      struct call outer_ = manyrail_call; \
      manyrail_call = (struct call){function, (uintptr_t)__builtin_return_address(0), __builtin_frame_address(0)}; \
      code_ = go_call; \
      manyrail_call = outer_; \
      if (__builtin_expect(manyrail_complaint.handler != NULL, 0)) manyrail_deliver_complaint(); \
    } \
    code_; \
  })

// manyrail_is_library is false in an executable that is built from this package, such as its test.
bool manyrail_is_library(void);
bool manyrail_is_forked(void);
void manyrail_start_go(bool has_one_caller);
int manyrail_start_thread(void *(*run)(void *), void *argument);
int manyrail_set_profiling_action(const struct sigaction *action, struct sigaction *old);
void manyrail_adopt_handlers(void);
void manyrail_find_wrappers(void);
void manyrail_give_signal_stack(void);

// manyrail_rebind makes the objects that are loaded now call these functions, of which the last has no name.
struct binding {
  const char *name;
  void *function;
};
void manyrail_rebind(const struct binding *bindings);

// Go calls these.
void manyrail_complain(uintptr_t handler, int comm, int code);
bool manyrail_has_wrappers(void);
uintptr_t manyrail_programs_caller(void);
const char *manyrail_call_name(void);
bool manyrail_main_is_in_call(void);
void manyrail_shield(void);
void manyrail_unshield(void);
void manyrail_catch_quit(void);
void manyrail_await_quit(void);
void manyrail_die_of(int number);

#pragma GCC visibility pop

// glibc's own sigaction, which signals.c stands before.
int __sigaction(int number, const struct sigaction *action, struct sigaction *old);
