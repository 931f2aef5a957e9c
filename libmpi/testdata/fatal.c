// Rank 1 makes the mistake that the argument names, while the others wait for it.
#define _GNU_SOURCE
#include <mpi.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define MISTAKE(name) if (strcmp(argv[1], name) == 0)

// Two streams refill each other, so that every flush of all streams prints a line.
static FILE *echoes[2];
static ssize_t echo(void *other, const char *text, size_t length) {
  if (other == &echoes[1] && write(STDOUT_FILENO, text, length) < 0) return 0;
  return fwrite(text, 1, length, *(FILE **)other);
}

int main(int argc, char **argv) {
  int rank, number, pair[2] = {0};
  MPI_Win window;
  MISTAKE("before-init") MPI_Barrier(MPI_COMM_WORLD);
  MISTAKE("abort-before-init") MPI_Abort(MPI_COMM_WORLD, 9);
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  if (rank == 0) MISTAKE("truncate") MPI_Send(pair, 2, MPI_INT, 1, 0, MPI_COMM_WORLD);
  if (rank == 1) {
    FILE *out = stdout;
    MISTAKE("echoes") {
      for (int i = 0; i < 2; i++) out = echoes[i] = fopencookie(&echoes[1 - i], "w", (cookie_io_functions_t){.write = echo});
    }
    fprintf(out, "unflushed\n");
    MISTAKE("echoes") MPI_Comm_size(7, &number);
    MISTAKE("comm") MPI_Comm_size(7, &number);
    MISTAKE("errors-abort") {
      MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_ABORT);
      MPI_Comm_size(7, &number);
    }
    MISTAKE("window") MPI_Win_create(pair, sizeof pair, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &window);
    MISTAKE("own-code") {
      MPI_Add_error_class(&number);
      MPI_Add_error_string(number, "the mesh is torn");
      MPI_Comm_call_errhandler(MPI_COMM_WORLD, number);
    }
    MISTAKE("second-init") MPI_Init(NULL, NULL);
    MISTAKE("truncate") MPI_Recv(pair, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MISTAKE("wild-pointer") MPI_Send((void *)0x100000, 2, MPI_INT, 0, 0, MPI_COMM_WORLD);
    MISTAKE("abort") MPI_Abort(MPI_COMM_SELF, 7);
  }
  MPI_Barrier(MPI_COMM_WORLD);
  MPI_Finalize();
  MISTAKE("after-finalize") MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  return 0;
}
