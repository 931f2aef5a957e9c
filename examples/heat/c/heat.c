// The stencil of ../hybrid in C and plain MPI, with the same flags, check and output (to 15 digits).
// One binary runs on MPICH and on manyrail:
//
//   mpicc -O2 -o heat heat.c -lm
//   mpiexec -n 2 ./heat [-n SIDE] [-width N] [-steps N] [-check N] [-tolerance T] [-blocking] [-time]
//   manyrail run -n 2 ./heat ...
//
// With few and wide rows, as in "-n 10 -width 131072", the messages set the pace.
#include <float.h>
#include <getopt.h>
#include <limits.h>
#include <math.h>
#include <mpi.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static const double hot = 100;

struct options {
  int n, width, limit, every;
  double tolerance;
  bool blocking, timed;
};

// One rank's part of the plate. Its own rows are 1 to rows, and its row 0 is the plate's row "above".
// The rows next to its own are copies of its neighbours', or the plate's edges.
struct strip {
  int width, rows, above;
  int up, down;
  double *plate, *next;
};

static int rank, ranks;

static double *zeros(size_t count) {
  double *values = calloc(count, sizeof *values);
  if (!values) {
    fprintf(stderr, "rank %d has no memory for %zu numbers\n", rank, count);
    MPI_Abort(MPI_COMM_WORLD, 1);
  }
  return values;
}

static double *row_of(const struct strip *s, double *plate, int i) { return plate + (size_t)i * s->width; }

// The last ranks get no rows, if there are too few.
static struct strip new_strip(int n, int width) {
  int inner = n - 2, share = inner / ranks, spare = inner % ranks;
  struct strip s = {.width = width, .rows = share + (rank < spare), .above = rank * share + (rank < spare ? rank : spare)};
  s.up = rank > 0 && s.rows > 0 ? rank - 1 : MPI_PROC_NULL;
  s.down = s.above + s.rows < inner ? rank + 1 : MPI_PROC_NULL;
  s.plate = zeros((size_t)(s.rows + 2) * width);
  s.next = zeros((size_t)(s.rows + 2) * width);
  if (rank == 0)
    for (int j = 0; j < width; j++) s.plate[j] = s.next[j] = hot;
  return s;
}

// Gives each inner point of a row the mean of its four neighbours.
static void relax(const struct strip *s, int i) {
  const double *row = row_of(s, s->plate, i), *above = row - s->width, *below = row + s->width;
  double *restrict out = row_of(s, s->next, i);
  for (int j = 1; j < s->width - 1; j++) out[j] = (above[j] + below[j] + row[j - 1] + row[j + 1]) / 4;
}

// Works on the rows that need nothing from a neighbour while the borders travel.
static void step(struct strip *s, bool blocking) {
  if (s->rows == 0) return;
  const int tag = 0;
  MPI_Request borders[4];
  MPI_Status statuses[4];
  MPI_Irecv(row_of(s, s->plate, 0), s->width, MPI_DOUBLE, s->up, tag, MPI_COMM_WORLD, &borders[0]);
  MPI_Irecv(row_of(s, s->plate, s->rows + 1), s->width, MPI_DOUBLE, s->down, tag, MPI_COMM_WORLD, &borders[1]);
  MPI_Isend(row_of(s, s->plate, 1), s->width, MPI_DOUBLE, s->up, tag, MPI_COMM_WORLD, &borders[2]);
  MPI_Isend(row_of(s, s->plate, s->rows), s->width, MPI_DOUBLE, s->down, tag, MPI_COMM_WORLD, &borders[3]);
  if (blocking) MPI_Waitall(4, borders, statuses);
  int arrived = blocking;
  for (int i = 2; i < s->rows; i++) {
    // Many libraries move a long message only while they are being called.
    if (!arrived) MPI_Testall(4, borders, &arrived, statuses);
    relax(s, i);
  }
  MPI_Waitall(4, borders, statuses);
  relax(s, 1);
  if (s->rows > 1) relax(s, s->rows);
  double *before = s->plate;
  s->plate = s->next;
  s->next = before;
}

static double largest_change(const struct strip *s) {
  double largest = 0;
  for (int i = 1; i <= s->rows; i++) {
    const double *row = row_of(s, s->plate, i), *before = row_of(s, s->next, i);
    for (int j = 1; j < s->width - 1; j++) {
      double change = fabs(row[j] - before[j]);
      if (change > largest) largest = change;
    }
  }
  MPI_Allreduce(MPI_IN_PLACE, &largest, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
  return largest;
}

// The result is right on rank 0.
static double total_heat(const struct strip *s) {
  double own = 0, total = 0;
  for (int i = 1; i <= s->rows; i++) {
    const double *row = row_of(s, s->plate, i);
    double sum = 0;
    for (int j = 0; j < s->width; j++) sum += row[j];
    own += sum;
  }
  MPI_Reduce(&own, &total, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
  return total;
}

// Returns what each row's mean must be after so many steps; ../hybrid/verify.go says why.
static double *expected_means(int n, double angle, int steps) {
  double *means = zeros(n), sides = 2 * cos(angle);
  for (int taken = 0; taken < steps; taken++) {
    double above = hot;
    for (int i = 1; i < n - 1; i++) {
      double own = means[i];
      means[i] = (above + means[i + 1] + sides * own) / 4;
      above = own;
    }
  }
  return means;
}

// Returns whether all ranks' rows have the means that they must have.
static bool verify(const struct strip *s, int n, int steps) {
  double angle = M_PI / (s->width - 1), rounding = 8 * DBL_EPSILON * ((double)steps + s->width);
  double *means = expected_means(n, angle, steps), *weights = zeros(s->width), total = 0;
  for (int j = 1; j < s->width - 1; j++) total += weights[j] = sin(angle * j);
  int right = true;
  for (int i = 1; i <= s->rows && right; i++) {
    const double *row = row_of(s, s->plate, i);
    double sum = 0, want = means[s->above + i];
    for (int j = 1; j < s->width - 1; j++) sum += weights[j] * row[j];
    right = fabs(sum / total - want) <= rounding * want + DBL_MIN;
    if (!right) fprintf(stderr, "rank %d: row %d has a mean of %.15g, not %.15g\n", rank, s->above + i, sum / total, want);
  }
  free(means);
  free(weights);
  MPI_Allreduce(MPI_IN_PLACE, &right, 1, MPI_INT, MPI_LAND, MPI_COMM_WORLD);
  return right;
}

static bool solve(const struct options *o) {
  struct strip s = new_strip(o->n, o->width);
  int steps = 0;
  double change = 0;
  MPI_Barrier(MPI_COMM_WORLD);
  double start = MPI_Wtime();
  while (steps < o->limit) {
    step(&s, o->blocking);
    steps++;
    if (steps % o->every == 0 || steps == o->limit) {
      change = largest_change(&s);
      if (change < o->tolerance) break;
    }
  }
  double seconds = MPI_Wtime() - start, heat = total_heat(&s);
  bool right = verify(&s, o->n, steps);
  if (right && rank == 0) {
    printf("steps %d, last change %.15g, total heat %.15g\n", steps, change, heat);
    if (o->timed) printf("a step took %.4f ms\n", 1e3 * seconds / steps);
  }
  free(s.plate);
  free(s.next);
  return right;
}

static bool read_count(const char *text, int least, int *count) {
  char *end;
  long value = strtol(text, &end, 10);
  *count = (int)value;
  return *end == '\0' && value >= least && value <= INT_MAX;
}

static bool read_options(int argc, char **argv, struct options *o) {
  static const struct option known[] = {
      {"n", required_argument, NULL, 'n'},         {"width", required_argument, NULL, 'w'},
      {"steps", required_argument, NULL, 's'},     {"check", required_argument, NULL, 'c'},
      {"tolerance", required_argument, NULL, 'e'}, {"blocking", no_argument, NULL, 'b'},
      {"time", no_argument, NULL, 't'},            {0}};
  *o = (struct options){.n = 512, .limit = 1000, .every = 10, .tolerance = 1e-3};
  opterr = rank == 0;
  bool good = true;
  char *end;
  for (int flag; good && (flag = getopt_long_only(argc, argv, "", known, NULL)) != -1;) {
    switch (flag) {
    case 'n': good = read_count(optarg, 3, &o->n); break;
    case 'w': good = read_count(optarg, 3, &o->width); break;
    case 's': good = read_count(optarg, 1, &o->limit); break;
    case 'c': good = read_count(optarg, 1, &o->every); break;
    case 'e': o->tolerance = strtod(optarg, &end); good = end != optarg && *end == '\0'; break;
    case 'b': o->blocking = true; break;
    case 't': o->timed = true; break;
    default: good = false;
    }
  }
  if (o->width == 0) o->width = o->n;
  return good && optind == argc;
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  struct options o;
  int status = 2;
  if (read_options(argc, argv, &o))
    status = solve(&o) ? 0 : 1;
  else if (rank == 0)
    fputs("usage: heat [-n SIDE] [-width N] [-steps N] [-check N] [-tolerance T] [-blocking] [-time]\n"
          "-n and -width must be at least 3, and -steps and -check at least 1\n", stderr);
  MPI_Finalize();
  return status;
}
