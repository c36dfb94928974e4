nqueens(1)

# NAME

nqueens - count, list and solve N-Queens boards, and benchmark a machine

# SYNOPSIS

*nqueens* [*count*] _N_ | _A_.._B_ [_options_]++
*nqueens list* _N_ [_options_]++
*nqueens solve* _N_ [_options_]++
*nqueens check* _FILE_ [_options_]++
*nqueens bench* [_options_]++
*nqueens bench --compare* _FILE_... [_options_]++
*nqueens merge* _FILE_... [_options_]++
*nqueens info* [*--json*]

# DESCRIPTION

A solution puts _N_ queens on an _N_ by _N_ board, with no two in one row,
column or diagonal. *nqueens* counts them exactly, on every core. Each total is
computed, and then checked against the published one where there is one.

Standard output holds results only. Progress, statistics and errors go to
standard error. Rows and columns count from 1.

*-h*, *--help*
	After a command's name, show its options and examples.

*--version*
	Print the version.

# COUNT

Prints the number of solutions, for _N_ from 0 to 32. For a range, prints one
line of _N_ and its count for each size.

*--unique*
	Count solutions that differ by more than a rotation or reflection.

*--by-first-row*
	Print a column and a count for each place of the first row's queen.

*--by-square*
	Print _N_ lines of _N_ counts: the solutions with a queen on each square.

*--svg* _FILE_
	With *--by-square*: also draw the counts as a heat map.

*--symmetry* half-turn|quarter-turn
	Count only the solutions that such a turn of the board leaves unchanged.

*--board* _FILE_
	Count the completions of a board (see *BOARD FILES*). *-* is standard input.
	_N_ may be left out.

*--queen* _ROW_,_COLUMN_
	Fix a queen. Up to _N_=26 the square may be in chess notation, such as *d5*,
	with ranks counted from the bottom. May be repeated.

*--block* _ROW_,_COLUMN_
	Keep queens off a square, named as for *--queen*. May be repeated.

*--verify*
	Count again with the other engine, and compare every count. For *--symmetry*,
	count again on the reflected board.

*--estimate*
	Only predict the time, core-hours and memory that the count would take here.

*--dry-run*
	Only check the options, the board and the checkpoint. This machine's memory and
	instruction sets are not judged, since the count may run elsewhere.

*-t*, *--threads* _T_|all|cores
	Use at most _T_ threads, one for each usable CPU, or one for each core. The default is the CPUs that the process may use,
	after its affinity, cpuset and CPU quota.

*--pin* auto|spread|compact|none
	*spread* puts one thread on each core, across packages and caches, before any
	second. *compact* fills one cache domain after another. *auto* pins only a
	count that takes every usable CPU, under no quota.

*--engine* auto|backtrack|checkerboard
	*backtrack* answers every question. *checkerboard* is far faster on large
	empty boards, up to _N_=30. *auto* takes the faster.

*--kernel* auto|avx512|avx2|neon|portable
	The instruction set. *auto* takes the fastest that this CPU runs.

*--memory* _SIZE_
	The budget for tables, such as *512M*. The default fits the machine, its
	cgroup and the share of the CPUs that the count uses.

*--checkpoint* _FILE_
	Save progress there every few seconds, and when a signal stops the count. The same
	command resumes, with any threads, kernel or memory, on any machine.

*--shard* _I_/_K_
	Count only part _I_ of _K_, into the file of *--checkpoint*, or else into
	nqueens-_N_._I_-of-_K_.json. See *MERGE*.

*--like* _FILE_
	With *--shard*: take the engine and the numbering of units from another shard of
	the same count. Shards under the default names are found without it.

*--json*
	Print one JSON object for each _N_. Counts are decimal strings.

*--stats*
	Describe the run and each thread, on standard error.

*--trace* _FILE_
	Record each thread's units and table building, in the Trace Event format that
	Perfetto opens.

*--progress*, *--no-progress*
	By default a terminal gets a bar with the time left. *--progress* also gives
	a log one line a minute.

# LIST AND SOLVE

*list* prints every solution in lexicographic order, for _N_ up to 32, in bounded
memory. *solve* prints the first. Above 32, *solve* prints any one solution, the
same on every run: up to 10000 for a board with queens or blocked squares, and up
to 100000000 for an empty one. "No solution found" is always proved.

*--format* board|matrix|columns|json|svg
	Rows of *.* and *Q*; rows of *0* and *1*; one line such as *2 4 1 3*; one line
	such as *[2,4,1,3]*; or a picture. The default is *board*, or *columns* above
	_N_=64.

*--limit* _K_
	For *list*: stop after _K_ solutions.

*--unique*
	For *list*: only the first of each class of rotations and reflections.

*--board* _FILE_, *--queen* _ROW_,_COLUMN_, *--block* _ROW_,_COLUMN_, *-t*, *--threads* _T_, *--kernel* _NAME_
	As for *count*. Listing uses at most 16 threads.

*--progress*, *--no-progress*
	By default a terminal gets a bar once no solution has come for a second.
	*--progress* also gives a log one line a minute.

# CHECK

*nqueens check* _FILE_ checks that _FILE_ holds a full and valid solution, or many
that all differ, in any of the forms of a board file. *-* is standard input. It
prints the first thing that is wrong, and then ends with status 1. Where *\** is
a grid's only mark, it is a queen.

*--board* _FILE_, *--queen* _ROW_,_COLUMN_, *--block* _ROW_,_COLUMN_
	Each solution must also complete this board.

# BENCH

Measures how fast the machine is and how it scales, in about a minute, and ends
with a summary. The two headline scores, for one thread and for all threads, are
scaled so that 1,000 is one core of an AMD EPYC (Zen 3). All timed work is
checked. A _LIST_ has commas between its items.

*--workload* _LIST_
	*scalar* is the classic bitboard search, *vector* the backtrack engine, and
	*checkerboard* the other engine.

*-t*, *--threads* _LIST_
	Counts, ranges _A_.._B_, *cores* or *all*. The default sweep comes from the
	topology.

*--pin* _LIST_
	Any of *auto*, *by-core*, *spread*, *compact* and *none*.

*--kernel* _LIST_
	As for *count*.

*--time* _SECONDS_, *--repeat* _R_
	The length of one repeat, and how many to take.

*--size* _N_
	Time one whole count of _N_ instead, set-up included.

*--stress* _DURATION_
	Hold full load, as in *90s*, *10m* or *2h*. Say whether the machine held its
	pace, and name the CPU behind any wrong result.

*--per-core*
	Measure each core alone, and name those that are slower than their kind.

*--label* _TEXT_
	A name for this run, which reports and comparisons show.

*--json* _FILE_, *--csv* _FILE_, *--svg* _FILE_, *--markdown* _FILE_
	Write the results, a plot, or a report to paste into a ticket. Files are
	written as the run goes, and are marked as partial until it ends. *-* is
	standard output, in place of the table.

*--report* _FILE_
	Run nothing. Show the results in a file of *--json* again, in any of those
	forms.

*--compare* _FILE_...
	Run nothing. Make one Markdown table from files of *--json*, and name the
	hosts that are slow beside others of their model. The options above write the
	comparison in other forms, and never replace a results file.

*--fail-below* _PERCENT_
	With *--compare*: end with status 0 only if every rate reaches that share of
	the first file's, as in *95%*. The status is 1 if a rate falls short, 2 if
	the results leave doubt, and 3 if one holds a failed check.

# MERGE

Prints what the count would, if the files of finished shards cover it exactly once.
Otherwise names the shards that are missing or unfinished, in the syntax of
Slurm's job arrays.

*--files-from* _LIST_
	Also take the files named in _LIST_, one to a line. *-* is standard input.

*--status*
	Add nothing up. Print each file's shard, whether it is finished, the share of it
	that is done, and its name.

*--unique*, *--svg* _FILE_, *-t*, *--threads* _T_, *--json*
	As for *count*.

# INFO

Shows the CPUs, limits and instruction sets that *nqueens* sees.

*--json*
	Print one JSON object.

# BOARD FILES

A board is a square grid, up to 10000 by 10000, or 32 by 32 for *count* and *list*.
*Q* or *1* is a queen. *.*, *0*, *-* or
*\_* is an empty square. *#* or *\** is a square where no queen may stand; it does
not shield an attack. Cells may have spaces, tabs, commas, semicolons, *|* or
nothing between them. Queens that attack each other make a board with no solution.

Brackets, quotes, rules, labels and captions are not squares, so a board may be
pasted from Python, NumPy, JSON, a data frame or a Markdown table. A list of
columns is a full board, and counts from 0 exactly when it holds a 0. A grid
whose only marks are stars that form a solution is refused: write *Q* or *#*.

# EXIT STATUS

*0*
	Done. A count of 0 is a result.

*1*
	*list* or *solve* found no solution, *check* found a wrong or repeated one, or a
	rate fell short of *--fail-below*.

*2*
	Bad usage, bad input, or a failure of the system. A result or a checkpoint that
	could not be written where it belongs is then on standard error.

*3*
	A result failed a check: a fault in the hardware or in this program.

*128* + _n_
	What a shell shows after signal _n_. The command saves what it can, and then dies
	of the signal; as PID 1 it exits with this status. Statuses 2 and 3 come first.

# EXAMPLES

Count, then draw:

	nqueens 18++
nqueens solve 8 --format svg > board.svg

Finish Nauck's puzzle of 1850:

	nqueens list 8 --queen 5,2 --queen 4,4

Count in two parts, perhaps on two machines:

	nqueens 20 --shard 1/2++
nqueens 20 --shard 2/2++
nqueens merge nqueens-20.\*-of-2.json

# SEE ALSO

*lstopo*(1), *sbatch*(1), *taskset*(1). The header _nqueens.h_ describes the library.
