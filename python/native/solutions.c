/* nqueens_list pushes solutions, and Python pulls them. So the list runs on a thread of its own,
 * which fills one batch while Python empties another. That thread never touches the interpreter,
 * which is therefore free to exit at any time. */
#include "solutions.h"

#include <pthread.h>
#include <unistd.h>

enum {
    BATCH_SOLUTIONS = 4096,
    /* All the solutions of such a board fit in a batch, so it needs no thread. */
    SMALL_N = 10
};

typedef struct batch {
    int count;
    uint8_t columns[BATCH_SOLUTIONS][NQUEENS_MAX_N];
} batch;

typedef struct solutions {
    PyObject base;
    request request;
    batch *batches; /* two */
    pid_t process;  /* a child of fork() has the iterator, but not its thread */
    pthread_t thread;

    /* The interpreter's lock guards these. */
    bool joinable, closed;
    batch *emptying;
    int taken;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    batch *filling;
    bool begun; /* the library has accepted the request */
    bool stopping, ended;
    nqueens_status status;
} solutions;

static bool store(const int *columns, int n, void *context)
{
    solutions *self = context;
    pthread_mutex_lock(&self->lock);
    while (self->filling->count == BATCH_SOLUTIONS && !self->stopping)
        pthread_cond_wait(&self->changed, &self->lock);
    const bool wanted = !self->stopping;
    if (wanted) {
        uint8_t *stored = self->filling->columns[self->filling->count++];
        for (int row = 0; row < n; row++)
            stored[row] = (uint8_t)columns[row];
    }
    const bool first = self->filling->count == 1;
    pthread_mutex_unlock(&self->lock);
    if (first)
        pthread_cond_broadcast(&self->changed);
    return wanted;
}

/* Wakes Python even when there is no solution, so that it notices signals. */
static bool keep_in_touch(const nqueens_progress *progress, void *context)
{
    (void)progress;
    solutions *self = context;
    pthread_mutex_lock(&self->lock);
    self->begun = true;
    const bool wanted = !self->stopping;
    pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);
    return wanted;
}

static void *search(void *context)
{
    solutions *self = context;
    request *asked = &self->request;
    const nqueens_status status = nqueens_list(asked->n, &asked->options, store, &asked->error);
    pthread_mutex_lock(&self->lock);
    self->status = status;
    self->ended = true;
    pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

/* Returns whether the library has been heard from yet. */
static bool await_news(solutions *self)
{
    PyThreadState *python = PyEval_SaveThread();
    pthread_mutex_lock(&self->lock);
    if (!self->filling->count && !self->ended)
        pthread_cond_wait(&self->changed, &self->lock);
    const bool heard = self->begun || self->filling->count || self->ended;
    pthread_mutex_unlock(&self->lock);
    PyEval_RestoreThread(python);
    return heard;
}

/* Takes whatever has been found. Returns false if no more will come. */
static bool swap_batches(solutions *self)
{
    pthread_mutex_lock(&self->lock);
    batch *full = self->filling;
    self->filling = self->emptying;
    self->filling->count = 0;
    self->emptying = full;
    self->taken = 0;
    const bool more = full->count || !self->ended;
    pthread_mutex_unlock(&self->lock);
    pthread_cond_broadcast(&self->changed);
    return more;
}

static void stop(solutions *self)
{
    self->closed = true;
    if (!self->joinable || self->process != getpid())
        return;
    self->joinable = false;
    PyThreadState *python = PyEval_SaveThread();
    pthread_mutex_lock(&self->lock);
    self->stopping = true;
    pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);
    pthread_join(self->thread, NULL);
    PyEval_RestoreThread(python);
}

static bool needs_batch(const solutions *self)
{
    return !self->closed && self->taken == self->emptying->count;
}

static PyObject *next(PyObject *object)
{
    solutions *self = (solutions *)object;
    while (needs_batch(self)) {
        if (self->joinable && self->process != getpid())
            return PyErr_Format(PyExc_RuntimeError, "this search belongs to the parent process");
        await_news(self);
        if (PyErr_CheckSignals() < 0)
            return NULL;
        /* Another Python thread may have fetched a batch meanwhile. */
        if (needs_batch(self) && !swap_batches(self)) {
            stop(self);
            status_accept(self->status, &self->request.error);
        }
    }
    if (self->closed)
        return NULL;
    /* A copy, since making the tuple may collect garbage, and so let another thread in. */
    uint8_t columns[NQUEENS_MAX_N];
    memcpy(columns, self->emptying->columns[self->taken++], sizeof columns);
    PyObject *solution = PyTuple_New(self->request.n);
    for (int row = 0; solution && row < self->request.n; row++)
        PyTuple_SET_ITEM(solution, row, PyLong_FromLong(columns[row])); /* small ones never fail */
    return solution;
}

static PyObject *close_method(PyObject *object, PyObject *unused)
{
    (void)unused;
    stop((solutions *)object);
    Py_RETURN_NONE;
}

static void release(PyObject *object)
{
    solutions *self = (solutions *)object;
    stop(self);
    if (!self->joinable) {
        pthread_cond_destroy(&self->changed);
        pthread_mutex_destroy(&self->lock);
    }
    PyMem_Free(self->batches);
    Py_TYPE(object)->tp_free(object);
}

/* It waits for the library's first word, so that bad arguments are refused here. */
static bool start(solutions *self)
{
    self->batches = PyMem_Malloc(2 * sizeof *self->batches);
    if (!self->batches)
        return PyErr_NoMemory();
    self->filling = &self->batches[0];
    self->emptying = &self->batches[1];
    self->filling->count = self->emptying->count = 0;
    self->request.options.progress = keep_in_touch;
    self->request.options.context = self;
    if (self->request.n <= SMALL_N) {
        request_begin(&self->request);
        search(self);
        return request_end(&self->request, self->status);
    }
    const int failure = pthread_create(&self->thread, NULL, search, self);
    if (failure)
        return PyErr_Format(PyExc_OSError, "cannot start a thread: error %d", failure);
    self->joinable = true;
    self->process = getpid();
    while (!await_news(self))
        continue;
    return swap_batches(self) || status_accept(self->status, &self->request.error);
}

PyObject *solutions_open(PyObject *module, PyObject *arguments, PyObject *keywords)
{
    (void)module;
    solutions *self = (solutions *)PyType_GenericAlloc(&solutions_type, 0);
    if (!self)
        return NULL;
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->changed, NULL);
    if (!request_read(&self->request, arguments, keywords) || !request_use_board(&self->request) ||
        !start(self))
        Py_CLEAR(self);
    return (PyObject *)self;
}

static PyMethodDef methods[] = {
    {"close", close_method, METH_NOARGS, "Stops the search, as dropping the iterator does."},
    {0},
};

PyTypeObject solutions_type = {
    .ob_base = PyVarObject_HEAD_INIT(NULL, 0) /* the macro ends with a comma */
                   .tp_name = "nqueens.Solutions",
    .tp_doc = "The iterator that nqueens.solutions returns.",
    .tp_basicsize = sizeof(solutions),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_dealloc = release,
    .tp_iter = PyObject_SelfIter,
    .tp_iternext = next,
    .tp_methods = methods,
};
