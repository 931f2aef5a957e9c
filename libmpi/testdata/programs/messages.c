// Sends of every mode, receives and probes, around a ring. On one rank they all go to oneself.
#include "check.h"

#define WORLD MPI_COMM_WORLD
enum { LONG = 80000, TAG = 7 };
static int next, previous, out[2 * LONG], in[2 * LONG];

static void prepare(int count) {
  for (int i = 0; i < 2 * count; i++) out[i] = rank + 8 * i, in[i] = -1;
}

// Element i was sent from i * out_step and lies at i * in_step, with the gaps untouched.
static void check_arrival(int count, int out_step, int in_step) {
  for (int i = 0; i < 2 * count; i++)
    EQUAL(in[i], i % in_step == 0 && i / in_step < count ? previous + 8 * (i / in_step * out_step) : -1);
}

static void check_status(const MPI_Status *status, int source, int tag, int ints) {
  int count, cancelled;
  MPI_Get_count(status, MPI_INT, &count);
  MPI_Test_cancelled(status, &cancelled);
  EQUAL(status->MPI_SOURCE, source), EQUAL(status->MPI_TAG, tag), EQUAL(count, ints), EQUAL(cancelled, 0);
}

static MPI_Datatype spaced(int count, int step) {
  MPI_Datatype type;
  MPI_Type_vector(count, 1, step, MPI_INT, &type);
  MPI_Type_commit(&type);
  return type;
}

static void every_mode(int count, int out_step, int in_step) {
  int (*blocking[])(const void *, int, MPI_Datatype, int, int, MPI_Comm) = {MPI_Send, MPI_Ssend, MPI_Bsend, MPI_Rsend};
  int (*starting[])(const void *, int, MPI_Datatype, int, int, MPI_Comm, MPI_Request *) = {
      MPI_Isend, MPI_Issend, MPI_Ibsend, MPI_Irsend, MPI_Send_init, MPI_Ssend_init, MPI_Bsend_init, MPI_Rsend_init};
  enum { MODES = 12 };
  MPI_Datatype from = spaced(count, out_step), to = spaced(count, in_step);
  MPI_Request receives[MODES], send = MPI_REQUEST_NULL;
  int *arrivals = malloc(MODES * sizeof in);
  prepare(count);
  for (int mode = 0; mode < MODES; mode++) {
    memcpy(arrivals + mode * 2 * count, in, 2 * count * sizeof(int));
    MPI_Irecv(arrivals + mode * 2 * count, 1, to, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &receives[mode]);
  }
  MPI_Type_free(&to);
  MPI_Barrier(WORLD);
  for (int mode = 0; mode < MODES; mode++) {
    if (mode < 4) blocking[mode](out, 1, from, next, mode, WORLD);
    else starting[mode - 4](out, 1, from, next, mode, WORLD, &send);
    if (mode >= 8) MPI_Start(&send);
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    if (mode >= 8) MPI_Request_free(&send);
    EQUAL(send, MPI_REQUEST_NULL);
  }
  for (int mode = 0; mode < MODES; mode++) {
    MPI_Status status = {.MPI_ERROR = 99};
    MPI_Wait(&receives[mode], &status);
    check_status(&status, previous, mode, count), EQUAL(status.MPI_ERROR, 99);
    memcpy(in, arrivals + mode * 2 * count, 2 * count * sizeof(int));
    check_arrival(count, out_step, in_step);
  }
  MPI_Type_free(&from), free(arrivals);
}

static void exchanges(int count) {
  MPI_Status status;
  MPI_Request request;
  MPI_Datatype gaps = spaced(count, 2);
  prepare(count);
  MPI_Sendrecv(out, count, MPI_INT, next, TAG, in, 1, gaps, previous, TAG, WORLD, &status);
  check_status(&status, previous, TAG, count), check_arrival(count, 1, 2);
  MPI_Sendrecv_replace(out, 1, gaps, next, TAG, previous, MPI_ANY_TAG, WORLD, &status);
  check_status(&status, previous, TAG, count);
  for (int i = 0; i < 2 * count; i++) EQUAL(out[i], (i % 2 ? rank : previous) + 8 * i);
  prepare(count);
  MPI_Isendrecv(out, count, MPI_INT, next, TAG, in, count, MPI_INT, previous, TAG, WORLD, &request);
  MPI_Wait(&request, &status);
  check_arrival(count, 1, 1);
  MPI_Isendrecv_replace(out, count, MPI_INT, next, TAG, previous, TAG, WORLD, &request);
  MPI_Wait(&request, &status);
  EQUAL(memcmp(in, out, count * sizeof(int)), 0);
  if (ON_MANYRAIL) check_status(&status, previous, TAG, count);
  MPI_Type_free(&gaps);
}

static void probes(int count) {
  MPI_Request sends[2], request;
  MPI_Message first, second;
  MPI_Status status = {0};
  int found = 0;
  prepare(count);
  MPI_Isend(out, count, MPI_INT, next, TAG, WORLD, &sends[0]);
  MPI_Issend(out, 1, MPI_INT, next, TAG, WORLD, &sends[1]);
  while (!found) MPI_Iprobe(MPI_ANY_SOURCE, TAG, WORLD, &found, &status);
  check_status(&status, previous, TAG, count);
  MPI_Mprobe(previous, MPI_ANY_TAG, WORLD, &first, &status);
  check_status(&status, previous, TAG, count);
  MPI_Probe(previous, TAG, WORLD, &status);
  check_status(&status, previous, TAG, 1);
  MPI_Improbe(previous, TAG, WORLD, &found, &second, &status);
  CHECK(found), check_status(&status, previous, TAG, 1);
  MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &found, &status);
  CHECK(!found);
  MPI_Test(&sends[1], &found, MPI_STATUS_IGNORE);
  CHECK(!found || !ON_MANYRAIL);
  MPI_Barrier(WORLD);
  MPI_Imrecv(in, 1, MPI_INT, &second, &request);
  MPI_Wait(&request, &status);
  check_status(&status, previous, TAG, 1), EQUAL(second, MPI_MESSAGE_NULL);
  MPI_Mrecv(in, count + 1, MPI_INT, &first, &status);
  check_status(&status, previous, TAG, count), check_arrival(count, 1, 1), EQUAL(first, MPI_MESSAGE_NULL);
  MPI_Waitall(2, sends, MPI_STATUSES_IGNORE);
}

static void truncation(int count) {
  MPI_Request send;
  MPI_Status status;
  prepare(count);
  MPI_Isend(out, count, MPI_INT, next, TAG, WORLD, &send);
  FAILS(MPI_Recv(in, count - 1, MPI_INT, previous, TAG, WORLD, &status), MPI_ERR_TRUNCATE);
  EQUAL(in[count - 1], -1);
  if (ON_MANYRAIL) check_status(&status, previous, TAG, count - 1), EQUAL(in[count - 2], previous + 8 * (count - 2));
  MPI_Wait(&send, MPI_STATUS_IGNORE);
}

static void nobody(void) {
  MPI_Status status;
  MPI_Request request;
  MPI_Message message;
  int found;
  MPI_Ssend(out, 1, MPI_INT, MPI_PROC_NULL, TAG, WORLD);
  MPI_Bsend(out, LONG, MPI_INT, MPI_PROC_NULL, TAG, WORLD);
  MPI_Sendrecv(out, 1, MPI_INT, MPI_PROC_NULL, TAG, in, 1, MPI_INT, MPI_PROC_NULL, TAG, WORLD, &status);
  check_status(&status, MPI_PROC_NULL, MPI_ANY_TAG, 0);
  MPI_Irecv(in, 1, MPI_INT, MPI_PROC_NULL, TAG, WORLD, &request);
  MPI_Wait(&request, &status);
  if (ON_MANYRAIL) check_status(&status, MPI_PROC_NULL, MPI_ANY_TAG, 0);
  MPI_Improbe(MPI_PROC_NULL, TAG, WORLD, &found, &message, &status);
  CHECK(found), EQUAL(message, MPI_MESSAGE_NO_PROC), check_status(&status, MPI_PROC_NULL, MPI_ANY_TAG, 0);
  MPI_Mrecv(in, 1, MPI_INT, &message, &status);
  EQUAL(message, MPI_MESSAGE_NULL), check_status(&status, MPI_PROC_NULL, MPI_ANY_TAG, 0);
}

static void room_for_one(void) {
  static char room[LONG * sizeof(int) + MPI_BSEND_OVERHEAD];
  void *given;
  int bytes;
  FAILS(MPI_Bsend(out, 1, MPI_INT, next, TAG, WORLD), MPI_ERR_BUFFER);
  MPI_Buffer_attach(room, sizeof room);
  FAILS(MPI_Buffer_attach(room, sizeof room), MPI_ERR_BUFFER);
  FAILS(MPI_Bsend(out, LONG + 100, MPI_INT, next, TAG, WORLD), MPI_ERR_BUFFER);
  for (int round = 0; round < 2; round++) {
    prepare(LONG);
    MPI_Bsend(out, LONG, MPI_INT, next, TAG, WORLD);
    memset(out, 0, sizeof out);
    if (size == 1 && round == 0) FAILS(MPI_Bsend(out, LONG, MPI_INT, next, TAG, WORLD), MPI_ERR_BUFFER);
    MPI_Recv(in, LONG, MPI_INT, previous, TAG, WORLD, MPI_STATUS_IGNORE);
    check_arrival(LONG, 1, 1);
    MPI_Barrier(WORLD);
  }
  MPI_Buffer_detach(&given, &bytes);
  CHECK(given == room), EQUAL(bytes, sizeof room);
}

// These are newer than some MPICHs.
__attribute__((weak)) int MPI_Comm_attach_buffer(MPI_Comm, void *, int), MPI_Comm_detach_buffer(MPI_Comm, void *, int *);
__attribute__((weak)) int MPI_Comm_iflush_buffer(MPI_Comm, MPI_Request *);
#ifndef MPI_BUFFER_AUTOMATIC
#define MPI_BUFFER_AUTOMATIC ((void *)-2)
#endif

static void automatic_room(void) {
  MPI_Request flush;
  void *given;
  int flag, bytes;
  MPI_Comm_attach_buffer(MPI_COMM_SELF, MPI_BUFFER_AUTOMATIC, 0);
  FAILS(MPI_Bsend(out, 1, MPI_INT, next, TAG, WORLD), MPI_ERR_BUFFER);
  for (int i = 0; i < 2; i++) out[0] = i, MPI_Bsend(out, LONG, MPI_INT, 0, TAG, MPI_COMM_SELF);
  MPI_Comm_iflush_buffer(MPI_COMM_SELF, &flush);
  for (int i = 0; i < 2; i++) {
    MPI_Test(&flush, &flag, MPI_STATUS_IGNORE), CHECK(!flag);
    MPI_Recv(in, LONG, MPI_INT, 0, TAG, MPI_COMM_SELF, MPI_STATUS_IGNORE), EQUAL(in[0], i);
  }
  MPI_Wait(&flush, MPI_STATUS_IGNORE);
  MPI_Comm_detach_buffer(MPI_COMM_SELF, &given, &bytes), CHECK(given == MPI_BUFFER_AUTOMATIC);
}

static void wrong_arguments(void) {
  MPI_Message message = MPI_MESSAGE_NULL;
  FAILS(MPI_Send(out, 1, MPI_INT, size, 0, WORLD), MPI_ERR_RANK);
  FAILS(MPI_Send(out, 1, MPI_INT, MPI_ANY_SOURCE, 0, WORLD), MPI_ERR_RANK);
  FAILS(MPI_Send(out, 1, MPI_INT, 0, MPI_ANY_TAG, WORLD), MPI_ERR_TAG);
  FAILS(MPI_Send(out, -1, MPI_INT, 0, 0, WORLD), MPI_ERR_COUNT);
  FAILS(MPI_Send(NULL, 1, MPI_INT, 0, 0, WORLD), MPI_ERR_BUFFER);
  FAILS(MPI_Send(out, 1, MPI_DATATYPE_NULL, 0, 0, WORLD), MPI_ERR_TYPE);
  FAILS(MPI_Send(out, 1, MPI_INT, 0, 0, MPI_COMM_NULL), MPI_ERR_COMM);
  FAILS(MPI_Recv(in, 1, MPI_INT, -3, 0, WORLD, MPI_STATUS_IGNORE), MPI_ERR_RANK);
  FAILS(MPI_Recv(in, 1, MPI_INT, 0, -2, WORLD, MPI_STATUS_IGNORE), MPI_ERR_TAG);
  FAILS(MPI_Probe(size, 0, WORLD, MPI_STATUS_IGNORE), MPI_ERR_RANK);
  FAILS(MPI_Isend(out, 1, MPI_INT, 0, 0, WORLD, NULL), MPI_ERR_ARG);
  if (ON_MANYRAIL) FAILS(MPI_Mrecv(in, 1, MPI_INT, &message, MPI_STATUS_IGNORE), MPI_ERR_REQUEST);
}

// The second question is answered from memory, which must not outlive the communicator.
static void rank_and_size(void) {
  for (int alone = 0; alone < 2; alone++) {
    MPI_Comm part, freed;
    int answer;
    MPI_Comm_split(WORLD, alone * rank, -rank, &part);
    for (int again = 0; again < 2; again++) {
      MPI_Comm_rank(part, &answer), EQUAL(answer, alone ? 0 : size - 1 - rank);
      MPI_Comm_size(part, &answer), EQUAL(answer, alone ? 1 : size);
    }
    freed = part;
    MPI_Comm_free(&part);
    if (ON_MANYRAIL) FAILS(MPI_Comm_rank(freed, &answer), MPI_ERR_COMM);
  }
  FAILS(MPI_Comm_size(WORLD, NULL), MPI_ERR_ARG);
}

int main(void) {
  static char room[4 * sizeof out];
  void *given;
  int bytes;
  begin(MPI_THREAD_SINGLE);
  next = (rank + 1) % size, previous = (rank + size - 1) % size;
  MPI_Buffer_attach(room, sizeof room);
  for (int count = 2; count <= LONG; count = count == 2 ? 2000 : count * 20) {
    for (int steps = 0; steps < 4; steps++) every_mode(count, 1 + steps % 2, 1 + steps / 2);
    exchanges(count), probes(count);
    if (size > 1 || ON_MANYRAIL) truncation(count);
  }
  MPI_Buffer_detach(&given, &bytes);
  nobody(), room_for_one(), wrong_arguments(), rank_and_size();
  if (ON_MANYRAIL) {
    automatic_room();
    MPI_Send(out, 2 * LONG, MPI_INT, 0, TAG, MPI_COMM_SELF);
    MPI_Recv(in, 2 * LONG, MPI_INT, 0, TAG, MPI_COMM_SELF, MPI_STATUS_IGNORE);
    EQUAL(memcmp(in, out, sizeof in), 0);
  }
  return end();
}
