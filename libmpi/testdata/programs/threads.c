// Waves of short-lived threads, which all at once send, probe, make and free objects, and run collectives.
#include <pthread.h>
#include <unistd.h>

#include "check.h"

enum { THREADS = 4, LONGEST = 80000, SHARED_TAG = 99 };
static int rounds = 4;
static MPI_Comm own[THREADS];

// add calls MPI, as a program's operation may.
static void add(void *in, void *inout, int *count, MPI_Datatype *type) {
  int bytes;
  MPI_Type_size(*type, &bytes);
  for (int i = 0; i < *count * bytes / (int)sizeof(int); i++) ((int *)inout)[i] += ((int *)in)[i];
}

// Any thread may get any thread's message, whose elements all say how long it is.
static void exchange_with_any_thread(int count, int *out, int *in) {
  MPI_Request send;
  MPI_Message message;
  MPI_Status status;
  for (int i = 0; i < count; i++) out[i] = count;
  MPI_Issend(out, count, MPI_INT, (rank + 1) % size, SHARED_TAG, MPI_COMM_WORLD, &send);
  MPI_Mprobe(MPI_ANY_SOURCE, SHARED_TAG, MPI_COMM_WORLD, &message, &status);
  MPI_Get_count(&status, MPI_INT, &count);
  MPI_Mrecv(in, count, MPI_INT, &message, MPI_STATUS_IGNORE);
  for (int i = 0; i < count; i++) EQUAL(in[i], count);
  MPI_Wait(&send, MPI_STATUS_IGNORE);
}

static void free_what_is_in_use(MPI_Comm parent, int round, int count, int *out, int *in) {
  MPI_Comm comm;
  MPI_Datatype strided;
  MPI_Op op;
  MPI_Request requests[3];
  int *sums = malloc(count * sizeof *sums), index, done = 0;
  round % 2 ? MPI_Comm_dup(parent, &comm) : MPI_Comm_split(parent, 0, rank, &comm);
  MPI_Type_vector(count, 1, 2, MPI_INT, &strided);
  MPI_Type_commit(&strided);
  MPI_Op_create(add, 1, &op);
  for (int i = 0; i < 2 * count; i++) out[i] = i + rank;
  MPI_Irecv(in, 1, strided, (rank + size - 1) % size, 0, comm, &requests[0]);
  MPI_Isend(out, 1, strided, (rank + 1) % size, 0, comm, &requests[1]);
  MPI_Iallreduce(out, sums, count, MPI_INT, round % 3 ? op : MPI_SUM, comm, &requests[2]);
  MPI_Type_free(&strided);
  MPI_Op_free(&op);
  MPI_Comm_free(&comm);
  if (round % 4 == 0) while (!done) MPI_Testall(3, requests, &done, MPI_STATUSES_IGNORE);
  for (int i = 0; i < 3; i++) MPI_Waitany(3, requests, &index, MPI_STATUS_IGNORE);
  for (int i = 0; i < count; i++) EQUAL(in[2 * i], 2 * i + (rank + size - 1) % size);
  for (int i = 0; i < count; i++) EQUAL(sums[i], size * i + size * (size - 1) / 2);
  free(sums);
}

static void *work(void *argument) {
  int thread = (MPI_Comm *)argument - own, *out = malloc(2 * LONGEST * sizeof *out), *in = malloc(2 * LONGEST * sizeof *in);
  for (int round = 0; round < rounds; round++) {
    int count = (int[]){1, 300, LONGEST, 5000, 17}[(round + thread) % 5];
    exchange_with_any_thread(count, out, in);
    free_what_is_in_use(own[thread], round, count, out, in);
    for (int i = 0; i < count; i++) in[i] = rank == round % size ? i + thread : -1;
    MPI_Bcast(in, count, MPI_INT, round % size, own[thread]);
    for (int i = 0; i < count; i++) EQUAL(in[i], i + thread);
  }
  free(out);
  free(in);
  return NULL;
}

// Rank 0 reaches MPI_Finalize with a freed send and a buffered one that nobody has received yet.
static void leave_sends_behind(void) {
  static int out[LONGEST], in[LONGEST], attached[2 * LONGEST];
  MPI_Request request;
  out[LONGEST - 1] = 5;
  if (rank == 0) {
    MPI_Buffer_attach(attached, sizeof attached);
    MPI_Bsend(out, LONGEST, MPI_INT, size - 1, 1, MPI_COMM_WORLD);
    MPI_Isend(out, LONGEST, MPI_INT, size - 1, 2, MPI_COMM_WORLD, &request);
    MPI_Request_free(&request);
  }
  if (rank < size - 1) return;
  usleep(20000);
  for (int tag = 2; tag > 0; tag--) {
    in[LONGEST - 1] = 0;
    MPI_Recv(in, LONGEST, MPI_INT, 0, tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    EQUAL(in[LONGEST - 1], 5);
  }
}

// The arguments, for a longer run, are the waves and each thread's rounds.
int main(int argc, char **argv) {
  int waves = argc > 2 ? atoi(argv[1]) : 2;
  if (argc > 2) rounds = atoi(argv[2]);
  begin(MPI_THREAD_MULTIPLE);
  for (int i = 0; i < THREADS; i++) MPI_Comm_dup(MPI_COMM_WORLD, &own[i]);
  for (int wave = 0; wave < waves; wave++) {
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, work, &own[i]);
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
  }
  leave_sends_behind();
  return end();
}
