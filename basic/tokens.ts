/** BASIC's keywords. The ROM's keyword table and its `TK_` constants are generated from this list. */

export const FIRST_TOKEN = 0x80;

const ROWS: readonly string[] = [
  "END FOR NEXT DATA INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM STOP",
  "WIDTH ELSE LINE EDIT ERROR RESUME OUT ON DSKO$ OPEN CLOSE LOAD MERGE FILES SAVE LFILES",
  "LPRINT DEF POKE PRINT CONT LIST LLIST CLEAR CLOAD CSAVE TIME$ DATE$ DAY$ COM MDM KEY",
  "CLS BEEP SOUND LCOPY PSET PRESET MOTOR MAX POWER CALL MENU IPL NAME KILL SCREEN NEW",
  "TAB( TO USING VARPTR ERL ERR STRING$ INSTR DSKI$ INKEY$ CSRLIN OFF HIMEM THEN NOT STEP",
  "+ - * / ^ AND OR XOR EQV IMP MOD \\ > = < SGN",
  "INT ABS FRE INP LPOS POS SQR RND LOG EXP COS SIN TAN ATN PEEK EOF",
  "LOC LOF CINT CSNG CDBL FIX LEN STR$ VAL ASC CHR$ SPACE$ LEFT$ RIGHT$ MID$ '",
];

/** The spelling of each token, from `FIRST_TOKEN` up. */
export const KEYWORDS: readonly string[] = ROWS.flatMap((row) => row.split(" "));

export function tokenOf(keyword: string): number {
  const index = KEYWORDS.indexOf(keyword);
  if (index < 0) throw new Error(`${keyword} is not a keyword`);
  return FIRST_TOKEN + index;
}
