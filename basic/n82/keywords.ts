/** The keywords of N82-BASIC, the PC-8201A's dialect. A dot stands for a code that is not used. */

function from(first: number, words: string): ReadonlyMap<number, string> {
  const coded = words
    .trim()
    .split(/\s+/)
    .map((word, index) => [first + index, word] as const);
  return new Map(coded.filter(([, word]) => word !== "."));
}

export const KEYWORDS = from(
  0x81,
  String.raw`
  END FOR NEXT DATA INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM
  STOP PRINT CLEAR LIST NEW ON . . POKE CONT CSAVE CLOAD OUT LPRINT LLIST .
  WIDTH ELSE . . . . ERROR RESUME MENU . RENUM DEFSTR DEFINT DEFSNG DEFDBL LINE
  PRESET PSET BEEP FORMAT KEY COLOR COM MAX CMD MOTOR SOUND EDIT EXEC SCREEN CLS POWER
  BLOAD BSAVE DSKO$ . . OPEN . . . . CLOSE LOAD MERGE FILES NAME KILL
  . . SAVE LFILES . LOCATE . TO THEN TAB( STEP . . . NOT ERL
  ERR STRING$ USING INSTR ' . CSRLIN OFF DSKI$ INKEY$ TIME$ DATE$ . . STATUS .
  > = < + - * / ^ AND OR XOR EQV IMP MOD \ `,
);

/** Comes before the code of each of the `FUNCTIONS`. */
export const FUNCTION_PREFIX = 0xff;

export const FUNCTIONS = from(
  0x81,
  `
  LEFT$ RIGHT$ MID$ SGN INT ABS SQR RND SIN LOG EXP COS TAN ATN FRE
  INP POS LEN STR$ VAL ASC CHR$ PEEK SPACE$ . . LPOS . . . CINT
  CSNG CDBL FIX . . . DSKF EOF LOC LOF`,
);
