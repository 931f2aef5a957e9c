/* An MPI job that only starts and ends: the twin of empty/main.go. */
#include <mpi.h>

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  return MPI_Finalize();
}
