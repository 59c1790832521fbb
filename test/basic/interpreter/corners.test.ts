/**
 * Corners of the language, each as its rule, what is typed and the screen that it must leave. The screens are worked
 * out from the source named above each table, not recorded: where a recorded case disagrees, that case is right.
 */
import { describe, expect, it } from "vitest";
import { KEYWORDS } from "../../../basic/tokens.js";
import { basicMachine, enter, press, runProgram, screen, settle } from "../../support/machine.js";

/**
 * The first step is a program to run, its lines separated by `\n`, or else a command. Each later one is a line to
 * enter, or bare keys if it names one in braces. Returns the rows joined by `|`, without the last `Ok`.
 */
function screenAfter([first, ...later]: string[]): string {
  const isProgram = /^\d/.test(first);
  const machine = isProgram ? runProgram(...first.split("\n")) : basicMachine();
  if (!isProgram) enter(machine, `CLS:${first}`);
  for (const step of later) {
    if (step.includes("{")) press(machine, step);
    else enter(machine, step);
    settle(machine);
  }
  return screen(machine)
    .join("|")
    .replace(/\|?Ok$/, "");
}

/** From the rules that were written down while watching the factory ROM. */
const DESCRIBED = {
  "running and stopping": [
    ["a tab may come before an operand", ["10 ?1+\t2"], " 3"],
    [
      "lines 8192 apart are told apart",
      ["1 GOSUB 10:GOSUB 8202:GOSUB 10:END\n10 ?1;:RETURN\n8202 ?2;:RETURN"],
      " 1  2  1",
    ],
    [
      "a listed line is cut off after 255 characters",
      [
        `1 END:${"?".repeat(60)}`,
        'SAVE"A",A',
        'CLS:CLEAR 999:OPEN"A"FOR INPUT AS 1:?LEFT$(INPUT$(254,1),9);INPUT$(3,1);ASC(INPUT$(1,1))',
      ],
      "1 END:PRINTP 13",
    ],
    ["a statement takes effect before the text left after it is reported", ["A=1 B=2", "?A"], "?SN Error|Ok|?A| 1"],
    ["GOSUB ignores the rest of its statement", ['10 GOSUB 30 DRAW:?"b":END\n30 ?"a";:RETURN'], "ab"],
    ["a line number ends before a digit that takes it past 65529", ['10 GOTO 655290\n65529 ?"z"'], "z"],
    ["65530 is read as line 6553", ['10 GOTO 65530\n6553 ?"z"'], "z"],
    ["GOTO does not take the dot for a line", ["10 GOTO ."], "?UL Error in 10"],
    ["RESTORE does not take the dot for a line", ["10 RESTORE ."], "?UL Error in 10"],
    ["END takes no argument", ["10 END 1"], "?SN Error in 10"],
    ["STOP takes no argument", ["10 STOP 1"], "?SN Error in 10"],
    ["NEW with an argument erases nothing", ["10 NEW 1", "LIST"], "?SN Error in 10|Ok|LIST|10 NEW 1"],
    ["CONT after the last line does nothing", ["10 ?1", "CONT"], " 1|Ok|CONT"],
    ["LIST does not prevent CONT", ["10 ?1:STOP:?2", "CLS:LIST", "CONT"], "10 PRINT1:STOP:PRINT2|Ok|CONT| 2"],
    ["END and STOP at the prompt do not disturb CONT", ["10 STOP:?2", "END", "CLS:STOP", "CONT"], "Break|Ok|CONT| 2"],
    ["RETURN at the prompt uses the stopped program's GOSUB", ['10 GOSUB 20:?"r":END\n20 STOP', "CLS:RETURN"], "r"],
    [
      "NEXT at the prompt goes on with the stopped program's loop",
      ["10 FOR I=1 TO 2:?I:STOP", "CLS:NEXT"],
      " 2|Break in 10",
    ],
    ["CLEAR keeps ERR and ERL", ["10 ERROR 7", "CLEAR:CLS:?ERR;ERL"], " 7  10"],
    ["string space above 32767 overflows", ["CLEAR 32768"], "?OV Error"],
    ["string space beyond memory is refused", ["CLEAR 32767"], "?OM Error"],
    ["HIMEM cannot be above MAXRAM", ["CLEAR 100,62961"], "?FC Error"],
    ["HIMEM cannot be below RAM", ["CLEAR 100,32767"], "?FC Error"],
    ["HIMEM cannot be below what is in memory", ["CLEAR 100,32768"], "?OM Error"],
    ["CLEAR cannot leave out the string space", ["CLEAR ,60000"], "?SN Error"],
    ["CLEAR cuts a fraction off the string space", ['CLEAR 100.9:?FRE("")'], " 100"],
    ["literals and numbers need no string space", ['CLEAR 0:?"a"<"b";1;LEN("abc")'], "-1  1  3"],
    ["HIMEM may be given as a negative address", ["CLEAR 10,-5000:?HIMEM"], " 60536"],
  ],
  "variables, strings and memory": [
    ["DEFST is no statement", ["DEFSTA"], "?SN Error"],
    ["subscripts need their closing bracket", ["A(1=2"], "?SN Error"],
    ["elements of 65538 bytes are a bad subscript", ["DIM A%(2,10922)"], "?BS Error"],
    [
      "an array that would end just below 65536 is out of memory",
      ["DIM A%((65480-PEEK(64438)-256*PEEK(64439))/2)"],
      "?OM Error",
    ],
    [
      "a variable whose type is POKEd is no longer found under the old one",
      ["10 A=5:V=VARPTR(A):?A;:POKE V+3,2:POKE V,0:POKE V-3,3:?A"],
      " 5  0",
    ],
    ["MID$ of no characters leaves even an empty string alone", ['MID$(A$,9,0)="x":?LEN(A$)'], " 0"],
    ["MID$ past the end is refused even for an empty source", ['A$="ab":MID$(A$,3)=""'], "?FC Error"],
    ["DEF refuses two letters together", ["DEFINT AB"], "?SN Error"],
    ["DEF needs a letter", ["DEFINT"], "?SN Error"],
    ["DEF needs the end of a range", ["DEFINT A-"], "?SN Error"],
    ["DEF takes ranges and lists, for arrays too", ["DEFINT A-C,X:X=1.5:B(1)=2.5:?X;B(1)"], " 1  2"],
    ["the target exists before the expression is worked out", ["A=VARPTR(A):?A<0"], "-1"],
    ["DIM without brackets makes a simple variable", ["DIM A:?VARPTR(A)<0"], "-1"],
    ["square and round brackets may be mixed around subscripts", ["DIM A[2):A(1]=4:?A[1]"], " 4"],
    ["square brackets stand nowhere else", ["?[1]"], "?SN Error"],
    ["a bound above 32767 overflows", ["DIM A(32768)"], "?OV Error"],
    ["a bound cannot be negative", ["DIM A(-1)"], "?FC Error"],
    ["subscripts are cut toward zero", ["?A(-.5);A(10.9)"], " 0  0"],
    ["a bad subscript still creates the array", ["?A(11)", "DIM A(3)"], "?BS Error|Ok|DIM A(3)|?DD Error"],
    ["FRE falls by the size of each new variable and array", ['F=0:F=FRE(0):A$="":B%=1:DIM C!(3):?F-FRE(0)'], " 35"],
    ["PEEK above 65535 overflows", ["?PEEK(65536)"], "?OV Error"],
    ["PEEK below -32768 overflows", ["?PEEK(-32769)"], "?OV Error"],
    ["POKE takes a byte", ["POKE 60000,256"], "?FC Error"],
    ["POKE of more than an integer overflows", ["POKE 60000,32768"], "?OV Error"],
    ["MID$ copies a byte at a time from the left", ['A$="ABCD":MID$(A$,2)=A$:?A$'], "AAAA"],
    ["MID$ of no characters changes nothing", ['A$="ABCD":MID$(A$,2,0)="x":?A$'], "ABCD"],
    ["MID$ from an empty string changes nothing", ['A$="ABCD":MID$(A$,4)="":?A$'], "ABCD"],
    ["MID$ cannot overwrite an empty string", ['MID$(A$,1)="x"'], "?FC Error"],
    ["LET cannot precede MID$", ['A$="a":LET MID$(A$,1)="x"'], "?SN Error"],
    ["MID$ cannot overwrite a number", ['MID$(A,1)="x"'], "?TM Error"],
    ["STRING$ refuses an empty string even for a count of 0", ['?STRING$(0,"")'], "?FC Error"],
    [
      "INSTR at and past the ends of a string",
      ['?INSTR(4,"abc","");INSTR(3,"abc","");INSTR("","");INSTR("aab","ab");INSTR(255,STRING$(255,65),"A")'],
      " 0  3  0  2  255",
    ],
    [
      "an empty literal points into the program",
      ['10 A$="":?PEEK(PEEK(VARPTR(A$)+1)+256*PEEK(VARPTR(A$)+2)-1)'],
      " 34",
    ],
    ["adding a character needs twice the length and one", ['10 CLEAR 21:A$=SPACE$(10):A$=A$+"X":?LEN(A$)'], " 11"],
    [
      "adding a character fails with one byte less",
      ['10 CLEAR 20:A$=SPACE$(10):A$=A$+"X":?LEN(A$)'],
      "?OS Error in 10",
    ],
    [
      "assigning a string in string space copies it",
      ["10 CLEAR 10:A$=SPACE$(10):?LEN(A$):B$=A$"],
      " 10|?OS Error in 10",
    ],
    ["the clock's strings each fit eight bytes", ['10 CLEAR 8:?TIME$<>"";DATE$;DAY$'], "-1 01/01/00Sun"],
    ["intermediate strings die once they are used", ['10 CLEAR 3:FOR I=1 TO 50:A=ASC(CHR$(I)+"a"):NEXT:?A'], " 50"],
    ["a literal format needs no string space", ['10 CLEAR 0:?USING"##";1'], " 1"],
    [
      "a fractional address above 32767 is rounded up",
      ["POKE 60001,7:POKE 60001.2,8:?PEEK(60000.5);PEEK(60002);PEEK(-5535.5)"],
      " 7  8  7",
    ],
  ],
  "branches and loops": [
    ["a comma may precede THEN", ["10 IF 1,THEN ?1"], " 1"],
    ["IF with GOTO may have an ELSE", ["10 IF 0 GOTO 20 ELSE ?3:END\n20 ?2"], " 3"],
    ["each IF claims an ELSE, across colons", ["10 IF 0 THEN IF 1 THEN ?1:?2 ELSE ?3 ELSE ?4"], " 4"],
    ["an ELSE without an IF skips the rest of its line", ["10 ?1:ELSE ?2\n20 ?3"], " 1| 3"],
    ["a false IF finds its ELSE past DATA", ['10 IF 0 THEN DATA "a:b",c:ELSE ?5'], " 5"],
    ["a string cannot count a loop", ['10 FOR A$="a" TO 3'], "?TM Error in 10"],
    ["an element cannot count a loop", ["10 FOR A(1)=1 TO 3"], "?SN Error in 10"],
    ["a string cannot be a loop's limit", ['10 FOR I=1 TO "a"'], "?TM Error in 10"],
    ["the limit is converted to the counter's type", ["10 FOR I%=1 TO 40000"], "?OV Error in 10"],
    [
      "an integer counter that overflows downward keeps its value",
      ["10 ON ERROR GOTO 20:FOR I%=-32767 TO -32768 STEP -1:NEXT\n20 ?I%;ERR:END"],
      "-32768  6",
    ],
    [
      "an integer counter overflows with a large step",
      ["10 FOR I%=-30000 TO 30000 STEP 30000:?I%;:NEXT"],
      "-30000  0  30000|?OV Error in 10",
    ],
    ["NEXT tells counters apart by type", ["10 FOR I=1 TO 2:NEXT I%"], "?NF Error in 10"],
    ["a loop with a fractional step passes through zero", ["10 FOR I=-1 TO 0 STEP .5:?I;:NEXT:?I"], "-1 -.5  0  .5"],
    ["a loop counts down from zero", ["10 FOR I=0 TO -1 STEP -1:?I;:NEXT:?I"], " 0 -1 -2"],
    ["a single's limit is rounded to six digits", ["10 FOR I!=1 TO 1.9999999:?I!;:NEXT"], " 1  2"],
    ["an empty entry of ON means line 0", ['0 IF A THEN ?"z":END\n10 A=1:ON 2 GOTO 5,,7'], "z"],
    ["ON beyond its list goes on with the next statement", ['10 ON 3 GOSUB 5,6:?"n"'], "n"],
    ["ON takes a byte", ["10 ON 256 GOTO 10"], "?FC Error in 10"],
    ["only the line that ON chooses has to exist", ['10 ON 1 GOSUB 20,99:?"b":END\n20 ?"a";:RETURN'], "ab"],
    ["NEXT closes several loops in turn", ["10 FOR I=1 TO 3:FOR J=1 TO 2:NEXT J,I:?I;J"], " 4  3"],
    ["nested IFs need no blanks", ['10 A=1:IFA=1THENIFA=2THEN?"a"ELSE?"b"ELSE?"c"'], "b"],
    ["an apostrophe ends any statement", ["10 ?1'x:?2\n20 GOTO30'c\n30 ON1GOSUB40'c\n35 END'x\n40 RETURN'x"], " 1"],
  ],
  printing: [
    ["TAB needs its closing bracket", ["?TAB(3;1"], "?SN Error"],
    ["TAB is not reduced modulo 40", ['?TAB(45)"x"'], "|     x"],
    ["TAB stands only in PRINT", ["A=TAB(1)"], "?SN Error"],
    ["a comma in the second zone starts a new row", ['?,,"a";;"b"'], "|ab"],
    ["an empty format is refused", ['?USING"";1'], "?FC Error"],
    ["a format must be followed by a semicolon", ['?USING"##",1'], "?SN Error"],
    ["a format must be a string", ["?USING 5;1"], "?TM Error"],
    ["a comma between formatted values is a semicolon", ['?USING"##";1,2,'], " 1 2"],
    ["a plus that is no part of a field vanishes", ['?USING"## + ## = ##";1;2;3'], " 1   2 =  3"],
  ],
  "INPUT and READ": [
    ["CONT repeats a LINE INPUT that was broken off", ['10 LINE INPUT"x";A$:?A$', "a{BREAK}", "CLS:CONT", "b"], "xb|b"],
    ["a colon after a number ends the answer", ["10 INPUT A,B:?A;B", "1:2", "3"], "? 1:2|?? 3| 1  3"],
    ["a colon after a closing quote counts as extra", ["10 INPUT A$:?A$", '"a":b'], '? "a":b|?Extra ignored|a'],
    ["an unquoted answer keeps colons and quotes", ["10 INPUT A$:?A$", 'a:b"c'], '? a:b"c|a:b"c'],
    ["a trailing comma counts as extra", ["10 INPUT A:?A", "1,"], "? 1,|?Extra ignored| 1"],
    ["a bad item leaves the part that could be read", ["10 INPUT A", "12x", "{BREAK}", "CLS:?A"], " 12"],
    ["a quoted number is a bad item", ["10 INPUT A", '"1"'], '? "1"|?Redo from start|?'],
    ["an unclosed quote takes in commas", ['10 INPUT A$,B$:?A$"/"B$', '"a,b'], '? "a,b|??'],
    ["a comma cannot follow the prompt", ['10 INPUT "a",A'], "?SN Error in 10"],
    ["the prompt must be a literal", ['10 P$="x":INPUT P$;A', "1"], "? 1|?SN Error in 10"],
    ["LINE INPUT takes one variable", ["10 LINE INPUT A$,B$", "1"], "1|?SN Error in 10"],
    ["a typed number may have blanks and a small e", ["10 INPUT A:?A", "- 1 e 2"], "? - 1 e 2|-100"],
    ["DATA with nothing after it is one empty item", ["10 READ A,B$,C:?A;B$;C\n20 DATA\n30 DATA: DATA"], " 0  0"],
    [
      "a bad item puts the data position back",
      ["10 ON ERROR GOTO 30:READ A,B:READ C,D$:?A;C;D$;E:END\n20 DATA 1,x\n30 E=ERL:RESUME NEXT"],
      " 1  1 x 20",
    ],
    ["DATA straight after ELSE is not found", ["10 IF 0 THEN 20 ELSE DATA 1\n20 READ A"], "?OD Error in 20"],
    ["RESTORE needs its line to exist", ["10 RESTORE 15"], "?UL Error in 10"],
  ],
  "errors and absent words": [
    [
      "ERROR 20 is trapped, unlike the RESUME that it stands for",
      ["10 ON ERROR GOTO 20:ERROR 20\n20 ?ERR:RESUME 30\n30 RESUME"],
      " 20|?RW Error in 30",
    ],
    [
      "an error ends the printer's line, whatever raised it",
      ['10 ON ERROR GOTO 20:LPRINT"ab";:?LPOS(0);:RETURN\n20 ?LPOS(0):END'],
      " 2  0",
    ],
    [
      "RESUME NEXT after a failed condition goes to the first colon",
      ['10 ON ERROR GOTO 20:IF 1/0 THEN A=1:?"b":END\n20 RESUME NEXT'],
      "b",
    ],
    ["RESUME to a missing line is reported", ["10 ON ERROR GOTO 20:ERROR 5\n20 RESUME 99"], "?UL Error in 20"],
    ["STOP does not leave the handler", ['10 ON ERROR GOTO 20:ERROR 5:?"b":END\n20 STOP:RESUME NEXT', "CLS:CONT"], "b"],
    [
      "the handler may set the handler for the next error",
      ["10 ON ERROR GOTO 20:ERROR 5:ERROR 6\n20 ON ERROR GOTO 30:RESUME NEXT\n30 ?ERR:END"],
      " 6",
    ],
    ["the handler stays set after END", ["10 ON ERROR GOTO 30:END\n20 ERROR 9\n30 ?ERR:END", "CLS:GOTO 20"], " 9"],
    ["running out of memory is trapped", ["10 ON ERROR GOTO 30\n20 GOSUB 20\n30 ?ERR:END"], " 7"],
    ["ERR cannot be assigned", ["ERR=1"], "?SN Error"],
    ["ERR keeps a number that has no name", ["ERROR 23", "CLS:?ERR"], " 23"],
    ["59 is past the named errors of files", ["ERROR 59"], "?UE Error"],
    ["49 is before the named errors of files", ["ERROR 49"], "?UE Error"],
    ["LSET is an assignment to LS$", ['LSET A$="x":?LS$'], "x"],
    ["two stars are no operator", ["?2**3"], "?SN Error"],
    ["functions of other BASICs are variables and arrays", ["?TIMER;PI;USR(1);MKI$(1)"], " 0  0  0"],
    ["DSKO$ is refused without a disk and video unit", ["DSKO$ 1"], "?FC Error"],
    ["DSKI$ is refused without a disk and video unit", ["?DSKI$(1)"], "?FC Error"],
    ["LOF is refused without a disk and video unit", ["?LOF(1)"], "?FC Error"],
    ["LFILES is refused without a disk and video unit", ["LFILES"], "?FC Error"],
    ["OPTION BASE is absent", ["OPTION BASE 1"], "?SN Error"],
    ["WAIT is absent", ["WAIT 1,2"], "?SN Error"],
    ["WRITE is absent", ["WRITE 1"], "?SN Error"],
    ["COMMON is absent", ["COMMON A"], "?SN Error"],
    ["CHAIN is absent", ['CHAIN "A"'], "?SN Error"],
    ["SYSTEM is absent", ["SYSTEM"], "?SN Error"],
  ],
  numbers: [
    ["a number skips a tab, but no lower code", ['?VAL("1"+CHR$(9)+"2");VAL("1"+CHR$(8)+"2")'], " 12  1"],
    ["CSNG overflows when it rounds up to 1E63", ["?CSNG(9.999995E62)"], "?OV Error"],
    ["an integer constant above 32767 overflows", ["?32768%"], "?OV Error"],
    ["a constant just below the least number is 0", ["?1E-65;9E-65;0E-99"], " 0  0  0"],
    ["a constant further below overflows", ["?9E-66"], "?OV Error"],
    [
      "VAL takes one sign, a D and line feeds, but not the E of ELSE",
      ['?VAL("--5");VAL("+5");VAL("1d2");VAL(" 1"+CHR$(10)+"2");VAL("1EL");VAL("-");VAL("-0")'],
      " 0  5  100  12  1  0  0",
    ],
    ["VAL takes suffixes", ['?VAL("-32768%");VAL("-1.5%");VAL("1.2345678!")'], "-32768 -1  1.23457"],
    [
      "unary operators and runs of signs bind as described",
      ['?2^-1*4;1+NOT 2+3;2^3^2;+"a";1<=>2;1> =1'],
      " 2 -5  64 a-1 -1",
    ],
    ["a sign cannot be repeated in a comparison", ["?1<<2"], "?SN Error"],
    ["two equals signs are no comparison", ["?1==2"], "?SN Error"],
    ["a string cannot be negated", ['?-"a"'], "?TM Error"],
    ["a string has no NOT", ['?NOT "a"'], "?TM Error"],
    ["a divisor that is cut to 0 is a division by zero", ["?1\\.5"], "?/0 Error"],
    ["whole powers are exact", ["?(-1)^-32768;(-1)^32767;10^30;2^46"], " 1 -1  1E+30  70368744177664"],
    ["powers of 1, 0 and a half stay in range", ["?1^1E10;0^.5;.5^1E10"], " 1  0  0"],
  ],
  "the console": [
    ["there is no trap for the date", ['10 ON DATE$="01/01/00" GOSUB 10'], "?SN Error in 10"],
    ["the clock takes only digits", ['TIME$="0A:00:00"'], "?SN Error"],
    ["nothing may follow POWER OFF,RESUME", ["POWER OFF,RESUME 1"], "?SN Error"],
    [
      "an alarm waits while commands run, and is served after CONT",
      [
        '10 TIME$="00:00:00":ON TIME$="00:00:01" GOSUB 20:TIME$ ON:STOP:?"on":END\n20 ?"alarm":RETURN',
        'CLS:FOR I=1 TO 1000:NEXT:?"waited":CONT',
      ],
      "waited|alarm|on",
    ],
    [
      "INKEY$ leaves a BREAK to stop the program",
      ["REM", "10 A$=STR$(SIN(1)+COS(1))+INKEY$:GOTO 10", "CLS:RUN{ENTER}xx{BREAK}"],
      "Break in 10",
    ],
    ["PRINT@ ends at 319", ["?@320,1"], "?FC Error"],
    ["PRINT@ starts at 0", ["?@-1,1"], "?FC Error"],
    ["PRINT@ needs its comma", ["?@5;1"], "?SN Error"],
    ["the @ may only come first", ["?1;@5,1"], " 1|?SN Error"],
    ["PRINT@ cuts its place, and USING may follow", ['?@2.9,USING"#";1'], "  1"],
    ["LPRINT has no @", ["LPRINT@1,1"], "?SN Error"],
    ["CSRLIN takes no argument", ["?CSRLIN(0)"], " 0  0"],
    ["SCREEN needs an operand", ["SCREEN"], "?MO Error"],
    ["SCREEN needs an operand after its comma", ["SCREEN 0,"], "?MO Error"],
    ["SCREEN takes a byte", ["SCREEN 0,256"], "?FC Error"],
    ["a key's text cannot hold a NUL", ['KEY 1,"a"+CHR$(0)'], "?FC Error"],
    ["KEY needs an operand", ["KEY"], "?MO Error"],
    ["there is no trap for key 0", ["KEY(0) ON"], "?FC Error"],
    ["there is no trap for key 9", ["KEY(9) ON"], "?FC Error"],
    ["ON KEY refuses nine handlers", ["10 ON KEY GOSUB 10,10,10,10,10,10,10,10,10"], "?SN Error in 10"],
    ["ON KEY takes eight handlers", ["10 ON KEY GOSUB 10,10,10,10,10,10,10,10:?1"], " 1"],
    ["ON KEY has no GOTO", ["10 ON KEY GOTO 10"], "?SN Error in 10"],
    ["ON TIME$ checks its string", ['10 ON TIME$="1" GOSUB 10'], "?SN Error in 10"],
    ["TIME$ cannot be set to a number", ["TIME$=1"], "?TM Error"],
    ["LET cannot precede TIME$", ['LET TIME$="00:00:00"'], "?SN Error"],
    ["TIME, DATE and DAY are ordinary names", ["TIME=1:DATE=2:DAY=3:?TIME;DAY"], " 1  3"],
    ["DATE$ refuses month 0", ['DATE$="00/01/00"'], "?SN Error"],
    ["the clock takes day 39 and hour 29", ['DATE$="12/39/99":TIME$="29:00:00":?DATE$;TIME$'], "12/39/9929:00:00"],
    ["SOUND needs a length", ["SOUND 1"], "?SN Error"],
    ["SOUND needs an operand", ["SOUND"], "?MO Error"],
    ["POWER needs an operand", ["POWER"], "?MO Error"],
    ["POWER OFF needs a comma before RESUME", ["POWER OFF RESUME"], "?SN Error"],
    ["PSET takes its colour only inside the brackets", ["PSET(1,1),1"], "?SN Error"],
    ["F alone is no box", ["LINE(1,1)-(2,2),1,F"], "?SN Error"],
    ["LINE ignores a third number, and takes B for a colour", ["LINE(1,1,5)-(2,2,0),B:?1"], " 1"],
    ["a coordinate beyond an integer overflows", ["PSET(40000,1)"], "?OV Error"],
    ["INPUT$ needs a count of 1 or more", ["A$=INPUT$(0)"], "?FC Error"],
    [
      "BREAK in INPUT$ is no error, and prevents CONT",
      ['10 ON ERROR GOTO 20:A$=INPUT$(1)\n20 ?"h"', "{BREAK}", "CONT"],
      "Ok|CONT|?CN Error",
    ],
    [
      "an empty function key and an empty paste buffer give a NUL",
      ["10 A$=INPUT$(3):FOR I=1 TO 3:?ASC(MID$(A$,I));:NEXT", "{F6}{PASTE}{ENTER}"],
      " 0  0  13",
    ],
    ["SHIFT-PRINT types llist", ["10 A$=INPUT$(6):?A$", "{SHIFT-PRINT}"], "llist"],
    [
      "a trapped key waits until INPUT$ has finished",
      ['10 ON KEY GOSUB 30:KEY ON:A$=INPUT$(1):?A$:END\n30 ?"k";:RETURN', "{F1}{F2}x"],
      "kx",
    ],
  ],
};

/** Where those rules are silent or name a fault: what arithmetic gives, or the nearest rule suggests. */
const CHOSEN = [
  [
    "in terminal mode INKEY$ gives a function key as a NUL",
    ['10 POKE 63056,64:A$=INPUT$(1)\n20 A$=INKEY$:IF A$="" THEN 20 ELSE POKE 63056,0:?LEN(A$);ASC(A$)', "x{F1}"],
    " 1  0",
  ],
  ["a comma may precede the GOTO of an IF", ["10 IF 1,GOTO 20\n20 ?2"], " 2"],
  [
    "results from the integer -32768 are exact",
    ["A%=-32768:?A%\\-1;-A%;ABS(A%);A% MOD -1;1-A%"],
    " 32768  32768  32768  0  32769",
  ],
  [
    "SQR is exact or rounded, to both ends of the range",
    ["?SQR(1.44);SQR(1E20);SQR(1E-64);SQR(9.9999999999999E62)"],
    " 1.2  10000000000  1E-32| 3.1622776601684E+31",
  ],
];

describe.each([...Object.entries(DESCRIBED), ["the free ROM's own choices", CHOSEN]])("%s", (_, corners) => {
  for (const [name, steps, wanted] of corners) it(name, () => expect(screenAfter(steps)).toBe(wanted));
});

describe("a word that starts no value", () => {
  const VALUES = "INPUT TIME$ DATE$ DAY$ MAX VARPTR ERL ERR STRING$ INSTR DSKI$ INKEY$ CSRLIN HIMEM NOT + -".split(" ");
  const WORDS = KEYWORDS.slice(0, KEYWORDS.indexOf("SGN")).filter((word) => !VALUES.includes(word));

  it.each([
    ["A=#", ["ELSE"]],
    ["ON # GOSUB 800", ["ELSE", "COM", "MDM", "KEY"]],
  ])("is ?SN in %s", (form, exceptions) => {
    const tries = WORDS.filter((word) => !exceptions.includes(word)).map(
      (word, index) => `${index + 10} ${form.replace("#", word)}`,
    );
    const machine = runProgram("1 ON ERROR GOTO 900", ...tries, "800 PRINT N:END", "900 N=N-(ERR=2):RESUME NEXT");
    expect(screen(machine)).toEqual([` ${tries.length}`, "Ok"]);
  });
});

it.each(["256,1", "1,256"])("gives each element of an array of (%s) a place of its own", (shape) => {
  const [rows, columns] = shape.split(",");
  const each = `N=0:FOR I=0 TO ${rows}:FOR J=0 TO ${columns}:N=N+1`;
  const machine = runProgram(
    `1 DEFINT A-Z:DIM A(${shape})`,
    `2 ${each}:A(I,J)=N:NEXT J,I`,
    `3 ${each}:R=R-(A(I,J)=N):NEXT J,I:PRINT R`,
  );
  expect(screen(machine)).toEqual([" 514", "Ok"]);
});

it.each([255, 256, 257])("tells apart two FORs that lie %d bytes from each other", (distance) => {
  const machine = runProgram(
    `1 FORI=1TO2:REM${"x".repeat(distance - 19)}`,
    "2 REM",
    "3 FORJ=1TO2:N=N+1:NEXTJ,I:PRINTN",
  );
  expect(screen(machine)).toEqual([" 4", "Ok"]);
});

it("stops a LIST between two lines at BREAK", () => {
  const machine = runProgram(...Array.from({ length: 99 }, (_, index) => `${index + 1} REM`));
  press(machine, "LIST{ENTER}{BREAK}");
  settle(machine);
  expect(screen(machine).slice(-3)).toEqual([expect.stringMatching(/^\d\d? REM$/), "Break", "Ok"]);
  expect(screen(machine)).not.toContain("99 REM");
});
