// The ways in which requests complete, fail, start again, and are freed or cancelled.
#include <pthread.h>
#include <sched.h>

#include "check.h"

#define WORLD MPI_COMM_WORLD
enum { LONG = 80000, MANY = 300 };
static int next, previous, out[LONG], in[LONG];

static int is_cancelled(const MPI_Status *status) {
  int flag;
  MPI_Test_cancelled(status, &flag);
  return flag;
}

static void check_empty(const MPI_Status *status) {
  int count;
  MPI_Get_count(status, MPI_INT, &count);
  EQUAL(status->MPI_SOURCE, MPI_ANY_SOURCE), EQUAL(status->MPI_TAG, MPI_ANY_TAG), EQUAL(count, 0), CHECK(!is_cancelled(status));
}

static void null_and_inactive(void) {
  MPI_Request requests[2] = {MPI_REQUEST_NULL};
  MPI_Status statuses[2];
  int flag, index, count, indices[2];
  MPI_Recv_init(in, 1, MPI_INT, previous, 0, WORLD, &requests[1]);
  for (int i = 0; i < 2; i++) {
    memset(statuses, 1, sizeof statuses);
    MPI_Wait(&requests[i], &statuses[0]), check_empty(&statuses[0]);
    MPI_Test(&requests[i], &flag, &statuses[1]), CHECK(flag), check_empty(&statuses[1]);
  }
  memset(statuses, 1, sizeof statuses);
  MPI_Waitall(2, requests, statuses), check_empty(&statuses[0]), check_empty(&statuses[1]);
  MPI_Testall(2, requests, &flag, statuses), CHECK(flag);
  MPI_Waitany(2, requests, &index, statuses), EQUAL(index, MPI_UNDEFINED);
  MPI_Testany(2, requests, &index, &flag, statuses), CHECK(flag), EQUAL(index, MPI_UNDEFINED);
  MPI_Waitsome(2, requests, &count, indices, statuses), EQUAL(count, MPI_UNDEFINED);
  MPI_Testsome(0, NULL, &count, NULL, statuses), EQUAL(count, MPI_UNDEFINED);
  CHECK(requests[1] != MPI_REQUEST_NULL);
  MPI_Request_free(&requests[1]);
}

enum way { WAITALL, TESTALL, WAITANY, TESTANY, WAITSOME, TESTSOME, WAYS };

// Returns how many requests it has completed.
static int complete(enum way way, MPI_Request requests[], int indices[], MPI_Status statuses[]) {
  int count = 1, flag = 1;
  if (way <= TESTALL)
    for (count = 0; count < MANY; count++) indices[count] = count;
  if (way == WAITALL) MPI_Waitall(MANY, requests, statuses);
  if (way == TESTALL) MPI_Testall(MANY, requests, &flag, statuses);
  if (way == WAITANY) MPI_Waitany(MANY, requests, indices, statuses);
  if (way == TESTANY) MPI_Testany(MANY, requests, indices, &flag, statuses);
  if (way == WAITSOME) MPI_Waitsome(MANY, requests, &count, indices, statuses);
  if (way == TESTSOME) MPI_Testsome(MANY, requests, &count, indices, statuses);
  return flag ? count : 0;
}

// The requests are persistent, and their communicator has been freed.
static void every_way(void) {
  MPI_Request receives[MANY], sends[MANY];
  MPI_Status statuses[MANY];
  MPI_Comm comm;
  int indices[MANY];
  MPI_Comm_dup(WORLD, &comm);
  for (int i = 0; i < MANY; i++) {
    MPI_Recv_init(&in[i], 1, MPI_INT, previous, i, comm, &receives[i]);
    (i % 3 ? MPI_Send_init : MPI_Ssend_init)(&out[i], 1, MPI_INT, next, i, comm, &sends[MANY - 1 - i]);
  }
  MPI_Comm_free(&comm);
  for (enum way way = 0; way < WAYS; way++) {
    int seen[MANY] = {0};
    for (int i = 0; i < MANY; i++) out[i] = way * MANY + i;
    MPI_Startall(MANY, receives);
    if (way % 2) EQUAL(complete(way, receives, indices, statuses), 0);
    MPI_Barrier(WORLD);
    MPI_Startall(MANY, sends);
    for (int done = 0; done < MANY;)
      for (int i = complete(way, receives, indices, statuses); i-- > 0; done++) {
        int at = indices[i];
        EQUAL(seen[at]++, 0), EQUAL(statuses[i].MPI_TAG, at), EQUAL(statuses[i].MPI_SOURCE, previous), EQUAL(in[at], way * MANY + at);
      }
    MPI_Waitall(MANY, sends, MPI_STATUSES_IGNORE);
  }
  for (int i = 0; i < MANY; i++) MPI_Request_free(&receives[i]), MPI_Request_free(&sends[i]);
}

// These are newer than some MPICHs.
__attribute__((weak)) int MPI_Request_get_status_all(int, const MPI_Request[], int *, MPI_Status[]);
__attribute__((weak)) int MPI_Request_get_status_any(int, const MPI_Request[], int *, int *, MPI_Status *);
__attribute__((weak)) int MPI_Request_get_status_some(int, const MPI_Request[], int *, int[], MPI_Status[]);

// Only the first request is complete.
static void look_at_both(const MPI_Request requests[2]) {
  MPI_Status statuses[2];
  int flag, count, indices[2];
  MPI_Request_get_status_all(2, requests, &flag, statuses), CHECK(!flag);
  MPI_Request_get_status_all(1, requests, &flag, statuses), CHECK(flag), EQUAL(statuses[0].MPI_SOURCE, previous);
  MPI_Request_get_status_any(2, requests, &indices[1], &flag, &statuses[1]), CHECK(flag), EQUAL(indices[1], 0);
  MPI_Request_get_status_some(2, requests, &count, indices, statuses), EQUAL(count, 1), EQUAL(indices[0], 0);
}

static void looking(void) {
  MPI_Request requests[2];
  MPI_Status status;
  int flag = 0;
  for (int tag = 0; tag < 2; tag++) MPI_Irecv(&in[tag], 1, MPI_INT, previous, tag, WORLD, &requests[tag]);
  MPI_Send(out, 1, MPI_INT, next, 0, WORLD);
  while (!flag) MPI_Request_get_status(requests[0], &flag, &status);
  EQUAL(status.MPI_SOURCE, previous);
  if (ON_MANYRAIL) look_at_both(requests);
  MPI_Testall(2, requests, &flag, MPI_STATUSES_IGNORE);
  CHECK(!flag), CHECK(requests[0] != MPI_REQUEST_NULL);
  MPI_Barrier(WORLD);
  MPI_Send(out, 1, MPI_INT, next, 1, WORLD);
  MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
  EQUAL(requests[0], MPI_REQUEST_NULL), EQUAL(requests[1], MPI_REQUEST_NULL);
}

// MPICH tells MPI_COMM_WORLD's handler instead.
static void failing(void) {
  MPI_Comm lenient;
  MPI_Request requests[3];
  MPI_Status statuses[3] = {{.MPI_ERROR = 99}, {.MPI_ERROR = 99}, {.MPI_ERROR = 99}};
  MPI_Comm_dup(WORLD, &lenient);
  MPI_Comm_set_errhandler(lenient, MPI_ERRORS_RETURN);
  if (!ON_MANYRAIL) set_errors(MPI_ERRORS_RETURN);
  for (int i = 0; i < 3; i++) MPI_Irecv(&in[i], 1, MPI_INT, previous, i, lenient, &requests[i]);
  for (int i = 0; i < 3; i++) MPI_Send(out, i ? 2 : 1, MPI_INT, next, i, lenient);
  EQUAL(class_of(MPI_Waitall(2, requests, statuses)), MPI_ERR_IN_STATUS);
  EQUAL(statuses[0].MPI_ERROR, MPI_SUCCESS), EQUAL(class_of(statuses[1].MPI_ERROR), MPI_ERR_TRUNCATE);
  EQUAL(class_of(MPI_Wait(&requests[2], &statuses[2])), MPI_ERR_TRUNCATE), EQUAL(statuses[2].MPI_ERROR, 99);
  MPI_Comm_free(&lenient);

  MPI_Request wrong = MPI_REQUEST_NULL;
  FAILS(MPI_Request_free(&wrong), MPI_ERR_REQUEST);
  FAILS(MPI_Start(&wrong), MPI_ERR_REQUEST);
  FAILS(MPI_Cancel(&wrong), MPI_ERR_REQUEST);
  FAILS(MPI_Waitall(-1, requests, statuses), MPI_ERR_COUNT);
  wrong = 12345;
  FAILS(MPI_Wait(&wrong, statuses), MPI_ERR_REQUEST);
  FAILS(MPI_Waitall(1, &wrong, statuses), MPI_ERR_REQUEST);
}

static void cancelling(void) {
  MPI_Request request, kept;
  MPI_Status status;
  int found;
  MPI_Recv_init(in, 1, MPI_INT, MPI_ANY_SOURCE, 5, WORLD, &request);
  MPI_Start(&request), MPI_Cancel(&request), MPI_Wait(&request, &status);
  CHECK(is_cancelled(&status));
  MPI_Barrier(WORLD);
  MPI_Start(&request);
  MPI_Ssend(out, 1, MPI_INT, next, 5, WORLD);
  MPI_Barrier(WORLD);
  MPI_Cancel(&request), MPI_Wait(&request, &status), MPI_Request_free(&request);
  CHECK(!is_cancelled(&status)), EQUAL(status.MPI_SOURCE, previous);
  if (!ON_MANYRAIL) return; // MPICH cannot cancel a send

  MPI_Issend(out, 1, MPI_INT, next, 6, WORLD, &kept);
  MPI_Isend(out, LONG, MPI_INT, next, 6, WORLD, &request);
  MPI_Cancel(&request), MPI_Wait(&request, &status);
  CHECK(is_cancelled(&status));
  MPI_Barrier(WORLD);
  MPI_Recv(in, 1, MPI_INT, previous, 6, WORLD, MPI_STATUS_IGNORE);
  MPI_Wait(&kept, MPI_STATUS_IGNORE);
  MPI_Iprobe(previous, 6, WORLD, &found, MPI_STATUS_IGNORE);
  CHECK(!found);
}

typedef struct {
  MPI_Request request;
  int queries, frees, cancels, code;
} job;

static int query_job(void *state, MPI_Status *status) {
  ((job *)state)->queries++;
  status->MPI_TAG = 42;
  MPI_Status_set_elements(status, MPI_INT, 3);
  MPI_Status_set_cancelled(status, ((job *)state)->cancels);
  return ((job *)state)->code;
}
static int free_job(void *state) { return ((job *)state)->frees++, MPI_SUCCESS; }
static int cancel_job(void *state, int is_complete) { return ((job *)state)->cancels += !is_complete, MPI_SUCCESS; }
static void *complete_job(void *state) { return MPI_Grequest_complete(((job *)state)->request), NULL; }

static MPI_Request start_job(job *j) {
  MPI_Grequest_start(query_job, free_job, cancel_job, j, &j->request);
  return j->request;
}

static void generalized(void) {
  job awaited = {0}, freed = {0}, failed = {.code = MPI_ERR_IO};
  MPI_Request request = start_job(&awaited);
  MPI_Status status;
  pthread_t thread;
  int flag, count;
  MPI_Test(&request, &flag, &status), CHECK(!flag);
  MPI_Cancel(&request);
  pthread_create(&thread, NULL, complete_job, &awaited);
  MPI_Wait(&request, &status);
  pthread_join(thread, NULL);
  MPI_Get_count(&status, MPI_INT, &count);
  EQUAL(count, 3), EQUAL(status.MPI_TAG, 42), CHECK(is_cancelled(&status)), EQUAL(awaited.queries, 1), EQUAL(awaited.frees, 1);

  request = start_job(&freed);
  MPI_Request_free(&request);
  if (ON_MANYRAIL) EQUAL(freed.frees, 0);
  complete_job(&freed);
  EQUAL(freed.queries, 0), EQUAL(freed.frees, 1);

  request = start_job(&failed);
  complete_job(&failed);
  if (ON_MANYRAIL) FAILS(MPI_Wait(&request, MPI_STATUS_IGNORE), MPI_ERR_IO);
  else MPI_Request_free(&request);
  EQUAL(failed.frees, 1);
}

// Threads share one stream of messages by matched probes, and each message must come once, with its own size.
enum { THREADS = 3, EACH = 20 };
static void *take_messages(void *sum) {
  for (int i = 0; i < EACH; i++) {
    MPI_Message message;
    MPI_Status status;
    int count, got[THREADS * EACH];
    MPI_Mprobe(previous, MPI_ANY_TAG, WORLD, &message, &status);
    MPI_Get_count(&status, MPI_INT, &count), EQUAL(count, status.MPI_TAG);
    MPI_Mrecv(got, count, MPI_INT, &message, &status), EQUAL(status.MPI_TAG, count);
    *(int *)sum += count;
  }
  return NULL;
}

static void threads(void) {
  pthread_t takers[THREADS];
  int sums[THREADS] = {0}, total = 0;
  MPI_Barrier(WORLD);
  for (int i = 0; i < THREADS; i++) pthread_create(&takers[i], NULL, take_messages, &sums[i]);
  for (int tag = 0; tag < THREADS * EACH; tag++) (tag % 4 ? MPI_Send : MPI_Ssend)(out, tag, MPI_INT, next, tag, WORLD), total += tag;
  for (int i = 0; i < THREADS; i++) pthread_join(takers[i], NULL), total -= sums[i];
  EQUAL(total, 0);
  MPI_Barrier(WORLD);
}

// The message is packed and unpacked while neither side makes a call.
static void moving_unattended(void) {
  MPI_Request requests[2];
  MPI_Datatype gaps;
  MPI_Type_vector(LONG / 2, 1, 2, MPI_INT, &gaps), MPI_Type_commit(&gaps);
  out[LONG - 2] = 66;
  MPI_Irecv(in, 1, gaps, previous, 0, WORLD, &requests[0]);
  MPI_Isend(out, 1, gaps, next, 0, WORLD, &requests[1]);
  while (((volatile int *)in)[LONG - 2] != 66) sched_yield();
  MPI_Waitall(2, requests, MPI_STATUSES_IGNORE), MPI_Type_free(&gaps);
}

// Rank 0 goes to MPI_Finalize with a send and a receive that it has freed. MPICH hangs.
static void freeing_before_the_end(void) {
  MPI_Request request;
  int last = size - 1;
  out[LONG - 1] = 77;
  if (rank == 0) {
    MPI_Isend(out, LONG, MPI_INT, last, 1, WORLD, &request), MPI_Request_free(&request);
    MPI_Irecv(in, LONG / 2, MPI_INT, last, 2, WORLD, &request), MPI_Request_free(&request);
  }
  if (rank == last) {
    static int got[LONG];
    MPI_Recv(got, LONG, MPI_INT, 0, 1, WORLD, MPI_STATUS_IGNORE), EQUAL(got[LONG - 1], 77);
    MPI_Ssend(out, LONG / 2, MPI_INT, 0, 2, WORLD);
  }
}

int main(void) {
  begin(MPI_THREAD_MULTIPLE);
  next = (rank + 1) % size, previous = (rank + size - 1) % size;
  null_and_inactive(), every_way(), looking(), failing(), cancelling(), generalized(), threads();
  if (ON_MANYRAIL) moving_unattended(), freeing_before_the_end();
  return end();
}
