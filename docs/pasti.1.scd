pasti(1)

; cli/manual.c fills in the flags and the commands from the text of --help.

# NAME

pasti - exact answers about games

# SYNOPSIS

*pasti* _command_ [_input_] [_flags_]

# DESCRIPTION

*pasti* solves and explains Dots and Boxes, counts the sequences of picks that
combine to each value, finds Sprague-Grundy values, and gives each player's
chance in the basketball game Knockout. What is not exact is marked so.

Input is an argument, a file, or *-* for stdin. Flags may stand before or after
it. Results go to stdout and messages to stderr. Ctrl-C prints what is proven so
far.

A Dots-and-Boxes position is *ROWSxCOLS[:BITS[:A-B:SIDE]]*: the size in
boxes, a 0 or 1 for each line (the horizontal ones row by row from the top, then
the vertical ones), the score, and the side to move. A diagram or a game record
will do in its place. Lines are named by a column letter and a row number, with
a1 the bottom-left dot.

# FLAGS OF EVERY COMMAND

; common flags

# COMMANDS

; commands

# ENVIRONMENT

*PASTI_SIMD*
	scalar, avx2 or avx512: caps the kernels that are chosen at run time.
	*pasti --version* names the choice.

*NO_COLOR*
	Turns colour off. It is never used unless stdout is a terminal.

# EXIT STATUS

*0*
	Answered.

*2*
	Bad usage or input.

*3*
	Valid, but beyond a limit of time, memory or size.

*130*
	Interrupted.

*1*
	Anything else.

# SEE ALSO

The pages in _share/doc/pasti/docs_, under the same prefix as the program.
