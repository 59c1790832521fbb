import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { exportText, FileError, fullName, importFile, type RamFile, toUnicode } from "../../../emulator/files/index.js";
import { hostFileName, withDistinctNames } from "../../../emulator/files/names.js";
import { withAdvice } from "../../../emulator/node/advice.js";

const SAMPLES = new URL("../../conformance/cases/host-files/", import.meta.url);
const SEEDED = { seed: 100, numRuns: 400 };

const sample = (name) => readFileSync(new URL(name, SAMPLES));
const latin1 = (text) => Buffer.from(text, "latin1");
const read = (content, options = {}, name = "A.BA") => importFile(name, Buffer.from(content), options);
const listing = (content, options = {}) => exportText(read(content, options).file);
const notes = (imported) => imported.notes.map(withAdvice);
const document = (content, options = {}) => Buffer.from(read(content, options, "A.DO").file.bytes).toString("latin1");

describe("a sample that is refused", () => {
  it.each([
    ["refuse-empty.BA", /is empty/],
    ["refuse-prose.BA", /holds no program/],
    ["refuse-line-400.100", /line 2 \(BASIC line 20\): the line is too long/],
    ["refuse-line-number.100", /line 4: the line number 70000/],
    ["refuse-truncated.BA", /cut short/],
    ["refuse-short.CO", /shorter than its .CO header says/],
  ])("%s names its cause", (name, cause) => {
    expect(() => importFile(name, sample(name))).toThrow(cause);
  });
});

describe("the user is told", () => {
  it.each([
    ["prose-before.100", "skipped lines 1, 3-5"],
    ["prose-after.100", "skipped lines 5-7"],
    ["wrapped.100", "joined lines 3, 5"],
    ["duplicate-lines.100", "BASIC line 20 repeated"],
    ["unsorted.100", "BASIC line 10 out of order"],
    ["bare-number.100", "BASIC line 15 deleted"],
    ["ctrl-z-leftovers.100", "skipped what follows the end-of-file mark"],
  ])("of %s: %s", (name, text) => {
    const irregular = importFile(name, sample(name)).notes.filter((note) => note.irregular);
    expect(irregular[0].text).toContain(`${name}: ${text}`);
  });

  it("nothing of a regular file", () => {
    for (const name of ["crlf.100", "blank-lines.100", "high-bytes.100", "ctrl-z-padding.100", "tokenized.BA"]) {
      expect(notes(read(sample(name)))).toEqual([]);
    }
  });
});

describe("a listing as editors and web pages leave it", () => {
  const LINES = ['10 PRINT "café ♣ £";A', "20 GOTO 10 ' it's on"];
  const TEXT = `${LINES.join("\n")}\n`;
  const utf16be = (text) => Buffer.from(text, "utf16le").swap16();

  it("has its characters turned into the machine's codes", () => {
    expect([...read('1 ?"é♣£"').file.bytes.subarray(4)]).toEqual([0xa3, 0x22, 187, 156, 163, 0x22, 0]);
  });

  it.each([
    ["a byte order mark", `\ufeff${TEXT}`],
    ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
    ["UTF-16BE", utf16be(`\ufeff${TEXT}`)],
    ["UTF-16LE without a mark", Buffer.from(TEXT, "utf16le")],
    ["UTF-16BE without a mark", utf16be(TEXT)],
    ["UTF-16 without a mark after a title", Buffer.from(`\t“É” is a game\n\n${TEXT}`, "utf16le")],
    [
      "a disk cluster's leftovers after 1Ah",
      Buffer.concat([Buffer.from(`${TEXT}\x1a`), Buffer.alloc(2000, "\x01\x90Z\0\x02", "latin1")]),
    ],
    ["UTF-16 padded with 1Ah", Buffer.concat([Buffer.from(`\ufeff${TEXT}`, "utf16le"), Buffer.alloc(9, 0x1a)])],
    ["decomposed accents", TEXT.normalize("NFD")],
    ["curly quotes", TEXT.replace(/"(.*)"/, "“$1”").replaceAll("'", "’")],
    ["a curly quote at one end", TEXT.replace('";', "”;")],
    ["no-break spaces", TEXT.replaceAll(" ", "\u00a0")],
    ["zero-width characters", TEXT.replace("PRINT", "\u200bPR\u00adINT").replace("♣", "♣\ufe0f")],
    ["CR", LINES.join("\r")],
    ["CR CR LF", LINES.join("\r\r\n")],
    ["LF CR", LINES.join("\n\r")],
    ["LF and CR LF mixed", `${LINES.join("\n")}\r\n\r\n`],
    ["Unicode's line separator", LINES.join("\u2028")],
    ["00h after each line", LINES.map((line) => `${line}\r\n\0\0`).join("")],
    ["a Markdown fence", `# Title\n\n\`\`\`basic\n${TEXT}\`\`\`\n`],
  ])("is the same with %s", (_, content) => {
    expect(listing(content)).toBe(TEXT);
  });

  it("keeps curly quotes inside a string from ending it", () => {
    expect(listing('10 PRINT "say “hi” to me"')).toBe("10 PRINT \"say 'hi' to me\"\n");
  });

  it("takes typographic dashes and signs as operators", () => {
    expect(listing("10 IF A≤B THEN C=A−1×2")).toBe("10 IF A<=B THEN C=A-1*2\n");
  });

  it("is known for Windows-1252 by curly quotes outside a string", () => {
    expect(listing(latin1("10 PRINT \x93caf\xe9\x94"))).toBe('10 PRINT "café"\n');
    expect(listing(latin1('10 PRINT "\x93\x94":REM\x93\x94'))).toBe('10 PRINT "🧍🚶":REM🧍🚶\n');
  });

  it("keeps doubtful bytes, and says how to read them otherwise", () => {
    const bytes = latin1('10 PRINT "caf\xe9"');
    expect(notes(read(bytes))).toEqual([expect.stringMatching(/line 1: .*--encoding windows-1252/)]);
    expect(listing(bytes)).toBe('10 PRINT "caf▌"\n');
    expect(listing(bytes, { encoding: "windows-1252" })).toBe('10 PRINT "café"\n');
  });

  it("is refused for a character that the machine lacks, by line and character", () => {
    expect(() => read('10 END\n20 PRINT "5€"')).toThrow(
      "line 2 (BASIC line 20): the Model 100 has no character € (U+20AC)",
    );
    expect(() => read("10 IF A≠B THEN END")).toThrow(/line 1 .*≠ \(U\+2260\) only in quotes/);
    expect(() => document("a\nb 😀")).toThrow("line 2: the Model 100 has no character 😀 (U+1F600)");
  });

  it("is not refused for such a character in prose or a remark", () => {
    const imported = read("Only 5€\n\n10 REM 日本");
    expect(exportText(imported.file)).toBe("10 REM ??\n");
    expect(notes(imported)[1]).toContain("line 3 (BASIC line 10): the Model 100 has no character 日");
  });
});

describe("finding the listing", () => {
  it.each([
    ["prose that starts with a number and a keyword", "2 lines are enough\n10 CLS", "10 CLS\n"],
    ["numbered steps", "1. Load it\n2. Run it\n10 CLS", "10 CLS\n"],
    ["a mistake in the first line", '10 PRNT "A"\n20 CLS', '10 PRNT "A"\n20 CLS\n'],
    ["a mistake in a later line", "10 CLS\n20 prnt some words\n30 END", "10 CLS\n20 PRNT SOME WORDS\n30 END\n"],
    ["a comment after GOTO", "0 GOTO 10 by some author\n10 CLS", "0 GOTO 10 BY SOME AUTHOR\n10 CLS\n"],
    ["lower case with plain words", '10 open "a" for append as 1', '10 OPEN "a" FOR APPEND AS 1\n'],
    ["DATA broken before a number", "10 DATA 1,2,\n15,16\n20 END", "10 DATA 1,2,15,16\n20 END\n"],
    ["a jump broken before its target", "10 IF A THEN\n10\n20 END", "10 IF A THEN10\n20 END\n"],
    ["a break before a target and ELSE", "10 IF A THEN \n90 ELSE 10\n20 END", "10 IF A THEN 90 ELSE 10\n20 END\n"],
    ["a string broken before a number", '10 ?"in \n1987 it was"\n20 END', '10 PRINT"in 1987 it was"\n20 END\n'],
    ["LF inside a line of a CR LF file", "10 A=1:\nB=2\r\n20 END\r\n", "10 A=1:B=2\n20 END\n"],
    ["prose straight after the last line", "10 END\nThat was the whole thing.", "10 END\n"],
    ["prose with a year after a blank line", "10 END\n\n1987 was the year", "10 END\n"],
    ["prose between two parts", "10 CLS\n\nNow the rest\n20 END", "10 CLS\n20 END\n"],
    ["the prompt of a captured screen", "Ok\nlist\n10 CLS\n20 END\nOk\nRUN\n", "10 CLS\n20 END\n"],
    ["comments without numbers", "10 CLS\nREM next part\n20 BEEP\n# note\n30 END\n[EOF]", "10 CLS\n20 BEEP\n30 END\n"],
    ["a break before RUN or REM", "10 IF A THEN\nRUN\n20 CLS:\nREM done", "10 IF A THENRUN\n20 CLS:REM done\n"],
    [
      "a saved web page",
      '<!DOCTYPE html><p>Game</p><pre class="x">10 <b>IF</b> A&lt;1 OR A<B OR B>2 THEN ?&quot;&amp;lt;&#233;"\n20 END</pre></html>',
      '10 IF A<1 OR A<B OR B>2 THEN PRINT"&lt;é"\n20 END\n',
    ],
    ["a page with line breaks", "<html><body>10&nbsp;CLS<br>20 END<br/>\n</body>", "10 CLS\n20 END\n"],
    ["a page with named characters", '<pre>10 ?"caf&eacute; &pound;&#x35;"</pre>', '10 PRINT"café £5"\n'],
    ["a title that starts with a digit", '3D MAZE\n\n10 PRINT "HI"', '10 PRINT "HI"\n'],
    ["a title that starts with a number", "8 QUEENS\n\n10 CLS", "10 CLS\n"],
    ["another BASIC's statement after a title", "Maze\n\n10 COLOR 7,0\n20 CLS", "10 COLOR 7,0\n20 CLS\n"],
    ["a mistake in the last line", "10 CLS\n20 RETRUN", "10 CLS\n20 RETRUN\n"],
    ["a mistake in a line out of order", '20 END\n10 PRNT "A"', '10 PRNT "A"\n20 END\n'],
    ["a keyword broken in two", "10 IF A=1 TH\nEN B=2\n20 END", "10 IF A=1 THEN B=2\n20 END\n"],
    ["a break before a number and a statement", "10 FOR I=1 TO \n15:BEEP\n20 NEXT", "10 FOR I=1 TO 15:BEEP\n20 NEXT\n"],
    [
      "a statement over three rows",
      '10 A$="a"+STR\n$(1)+MID$(B$,\n2)\n20 END',
      '10 A$="a"+STR$(1)+MID$(B$,2)\n20 END\n',
    ],
    ["a number alone after a comma", "10 DATA 1,\n15\n20 END", "10 DATA 1,\n20 END\n"],
    ["a prompt after a colon", "10 CLS:\nOk", "10 CLS:\n"],
    ["a date after a blank row", "10 CLS\n20 END\n\n20 OCT 85", "10 CLS\n20 END\n"],
    ["notes on the lines", "10 CLS\n20 END\n\n10 Sets up (screen)\n20 Ends", "10 CLS\n20 END\n"],
    ["a break in the last line alone", `10 ${"A=1:".repeat(9)}B=B\n+1`, `10 ${"A=1:".repeat(9)}B=B+1\n`],
    [
      "hex broken before a digit",
      `10 DATA${"C9".repeat(20)}\n344221C9\n20 END`,
      `10 DATA${"C9".repeat(20)}344221C9\n20 END\n`,
    ],
    ["lines indented with colons", "10 CLS\n20 : PRINT I,\n30 : NEXT", "10 CLS\n20 : PRINT I,\n30 : NEXT\n"],
    ["a colon alone after a comma", "10 DATA 1,\n30 :", "10 DATA 1,\n30 :\n"],
    ["a banner broken in two", "10 REM *****\n*****\n20 END", "10 REM **********\n20 END\n"],
    [
      "a break after a line's number",
      `10 CLS\n20 \n${"A=1:".repeat(9)}B\n=2\n30 END`,
      `10 CLS\n20 ${"A=1:".repeat(9)}B=2\n30 END\n`,
    ],
    ["a patch after prose", "10 CLS\n20 END\n\nOr else try\n10 BEEP\n5 BEEP", "10 CLS\n20 END\n"],
  ])("copes with %s", (_, content, wanted) => {
    expect(listing(content)).toBe(wanted);
  });

  it.each(["Enjoy!", "ENJOY!", "THE END", "' a comment", "Have fun.", "<EOF>", "-- Bob", "(c) 1985 J. Doe"])(
    "skips %j after any last line",
    (row) => {
      for (const line of ["END", "GOTO 10", "NEXT", 'PRINT "HI"', "A=B", "DATA 1,2", "REM end"]) {
        const imported = read(`20 ${line}\n${row}\n`);
        expect(exportText(imported.file)).toBe(`20 ${line}\n`);
        expect(notes(imported)).toEqual([expect.stringContaining("skipped line 2")]);
      }
    },
  );

  const LONG_JUMP = 'IF A$="Y" THEN PRINT "ONCE MORE, THEN":GOTO 10';
  const TAKE_ANY_TEXT = [LONG_JUMP, `DATA ${"205,".repeat(9)}0`, "REM the end of a rather long program"];

  it.each([
    ...["```", "---", "=".repeat(72), "*****"].map((row) => [row, TAKE_ANY_TEXT]),
    ...["[EOF]", "RUN", "I hope you like it.", "(c) 1985 J. Doe"].map((row) => [row, [LONG_JUMP, "CLS:MENU"]]),
    ...["Else try this", "; a comment", "12:30 PM"].map((row) => [row, ["END", "CLS"]]),
  ])("skips %j after a line that it could be read into", (row, lines) => {
    for (const line of lines) {
      for (const more of ["", "30 END\n"]) expect(listing(`20 ${line}\n${row}\n${more}`)).toBe(`20 ${line}\n${more}`);
    }
  });

  it("mends a line that is broken at any column", () => {
    const line = '20 IF LEN(A$)>10 AND B<C THEN PRINT@40,"Press any key";MID$(A$,I,1):FOR J=K TO N STEP 2:NEXT ELSE 10';
    for (let column = 6; column < line.length - 1; column++) {
      const broken = `10 CLS\n${line.slice(0, column)}\n${line.slice(column)}\n21 END\n`;
      expect(listing(broken), broken).toBe(`10 CLS\n${line}\n21 END\n`);
    }
  });

  it("takes 256 characters in a line, and not 257", () => {
    expect(listing(`10 REM${"x".repeat(250)}`)).toHaveLength(257);
    expect(() => read(`10 REM${"x".repeat(251)}`)).toThrow("257 characters");
  });
});

describe("data", () => {
  it("goes in as a document with CR LF, whatever the line ends", () => {
    expect(document("one\ntwo\r\nthree\rfour")).toBe("one\r\ntwo\r\nthree\r\nfour");
  });

  it.each(["10,20,30\n40,50,60\n", "1 Alice\n2 Bob\n", "42\n", ""])("%j is a document, but no program", (content) => {
    expect(read(content, {}, "a.txt").file.type).toBe("DO");
  });

  it.each(["10 Downing Street\n12 Line Road\n221 Baker St\n", "1 print the report\n2 call mum\n3 run 5k\n"])(
    "%j stays whole, though keywords follow its numbers",
    (content) => expect(exportText(read(content, {}, "a.txt").file)).toBe(content),
  );

  it("is not a program in lower case", () => {
    expect(read("10 cls\n20 input age\n30 print age*2:goto 20\n40 a=1\n50 end\n", {}, "a.txt").file.type).toBe("BA");
  });

  it.each([
    ["{\\rtf1\\ansi 10 CLS\\\n20 END}", "rich text"],
    ["%PDF-1.4\n1 0 obj\n", "PDF"],
    ["PK\x03\x04\x14\0\0\0", "ZIP"],
    ["RIFF\x24\0\0\0WAVEfmt ", "WAV recording"],
  ])("%j is refused as another application's", (content, cause) => {
    expect(() => read(content, {}, "a")).toThrow(cause);
  });

  it("cannot be run", () => {
    expect(() => read("Dear Sir", { role: "program" }, "a.txt")).toThrow("holds no program");
    expect(() => read([0x30, 0xf2, 1, 0, 0, 0, 7], { role: "program" }, "A.CO")).toThrow("holds data");
  });

  it("stays text if an article only quotes a line", () => {
    const article = `${"Some words of prose.\n".repeat(9)}\n10 CLS\n`;
    expect(read(article, {}, "a.txt").file.type).toBe("DO");
    expect(listing(article)).toBe("10 CLS\n");
  });

  it.each([
    ["a thread", `${"From: Al\nI tried it, and it works well enough.\n\n".repeat(200)}300 baud is slow\n10 CLS\n`],
    [
      "a catalogue",
      `100 PRINTER CABLE 12.95\n200 DATA CASSETTE\n1600 LINE FILTER\n${"for home and office use\n".repeat(30)}`,
    ],
    ["instructions", "1 Remove the cover\n2 Remount it\n"],
    ["steps, of which some are keywords", "1 Open the case\n2 Print the label\n3 Run the test\n4 Stop\n5 End\n"],
  ])("stays text under any name if it is %s", (_, content) => {
    for (const name of ["a.thd", "a.100", "a"]) expect(exportText(read(content, {}, name).file)).toBe(content);
  });

  it.each([
    "My notes\r\n20 PRINT 2\r\n10 PRINT 1\r\nring at 5",
    "10 cls\r\n20 end\r\n",
    "\x01\x02\x03\x04\r\n",
    "%PDF-1.4",
    "don\x92t\r\none\rtwo\n",
  ])("comes back as it was exported: %j", (content) => {
    expect(document(latin1(content))).toBe(content);
    expect(document(exportText({ name: "A", type: "DO", bytes: latin1(content) }))).toBe(content);
  });

  it("is a program in a .DO that a script loads, unless there is prose too", () => {
    expect(read("10 CLS\n", { role: "listing" }, "A.DO").file.type).toBe("BA");
    expect(read("My notes\n20 PRINT 2\n10 PRINT 1\nring at 5", { role: "listing" }, "A.DO").file.type).toBe("DO");
  });

  it("has Windows's quotes, or a word on how to get them", () => {
    const bytes = latin1("Meet on \x93Monday\x94");
    expect(exportText(read(bytes, {}, "a.txt").file)).toBe('Meet on "Monday"');
    expect(notes(read(bytes, {}, "A.DO"))).toEqual([expect.stringContaining("--encoding windows-1252")]);
  });

  it("may be a listing, if the user says so", () => {
    expect(document("10 cls\n", { as: ".do" })).toBe("10 cls\r\n");
    expect(document("10 cls\n", { role: "data" })).toBe("10 cls\r\n");
    expect(document(sample("tokenized.BA"), { as: "B.DO" })).toBe(sample("crlf.100").toString());
  });

  it("goes into a .CO byte for byte, less the padding", () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 300 }), fc.nat(0xffff), fc.nat(40), (data, top, padding) => {
        const file = [top & 0xff, top >> 8, data.length & 0xff, data.length >> 8, 0, 0, ...data];
        expect([...read([...file, ...new Array(padding).fill(0x1a)], {}, "D.CO").file.bytes]).toEqual(file);
      }),
      SEEDED,
    );
  });
});

describe("binary files", () => {
  it("are known under any name", () => {
    expect(read(sample("machine-code.CO"), {}, "x.bin").file.type).toBe("CO");
    expect(read(sample("tokenized.BA"), {}, "x.txt").file.type).toBe("BA");
    expect(read(sample("tokenized.BA"), {}, "x.co").file.type).toBe("BA");
    expect(read(sample("crlf.100"), {}, "x.co").file.type).toBe("BA");
  });

  it.each(["“Game”\r\n\r\n", "\x1b[2J\r\n", "\0\0\0\r\n"])(
    "are not a listing after %j, under a name of theirs",
    (start) => {
      for (const name of ["A.CO", "TEL.COM"])
        expect(exportText(read(`${start}10 CLS\r\n20 END`, {}, name).file)).toBe("10 CLS\n20 END\n");
    },
  );

  it("may be a program of one line, or end in padding without a zero link", () => {
    expect(listing([0x07, 0x80, 0xe8, 0x03, 0xb0, 0])).toBe("1000 CLS\n");
    expect(listing([0x2a, 0x2a, 0x28, 0x23, 0xb0, 0, 0x1a, 0x1a, 0x1a, 0x1a, 0x1a, 0, 0])).toBe("9000 CLS\n");
  });

  it("are not text that is padded with 00h", () => {
    expect(listing(latin1("100 REM \xbb\n\0\0"))).toBe("100 REM é\n");
    expect(exportText(read(latin1("100 POKER\n\0\0"), {}, "a.txt").file)).toBe("100 POKER\n");
  });

  it("are read as such though an encoding is given for the text files beside them", () => {
    expect(read(sample("machine-code.CO"), { encoding: "windows-1252" }, "A.CO").file.type).toBe("CO");
    expect(listing(sample("tokenized.BA"), { encoding: "windows-1252" })).toBe(listing(sample("tokenized.BA")));
  });

  it("are sorted if a host's tool left the lines unordered", () => {
    expect(listing([1, 1, 20, 0, 0x80, 0, 1, 1, 10, 0, 0xb1, 0, 1, 1, 10, 0, 0xb0, 0])).toBe("10 CLS\n20 END\n");
  });

  it.each(["MZ", "\x1a\x08README\0", "\xe9\x80\x01"])("are refused if they are a PC's, and start with %j", (start) => {
    const bytes = fc.oneof(fc.nat(255), fc.nat(255), fc.constant(0));
    fc.assert(
      fc.property(fc.noBias(fc.array(bytes, { minLength: 600, maxLength: 600 })), (body) => {
        expect(() => read([...latin1(start), ...body], {}, "PC.ARC")).toThrow(FileError);
      }),
      { ...SEEDED, numRuns: 100 },
    );
  });

  it("are refused if they are a PC's program of a few bytes", () => {
    const hello = latin1("\xb4\x09\xba\x09\x01\xcd\x21\xcd\x20Hello, world$");
    expect(() => read(hello, {}, "HI.COM")).toThrow("is not text");
  });

  it("are refused if they are of another kind", () => {
    expect(() => read(latin1("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06"), {}, "a.png")).toThrow(
      "is not text",
    );
    expect(() => read("30F2130030F2213DF27EB7CACB12E723\r\nC333F2\r\n", {}, "A.CO")).toThrow("hex dump");
    expect(() => read(new Uint8Array(2 ** 20 + 1))).toThrow("over 1 MB");
  });
});

describe("names", () => {
  it.each([
    ["some/folder/Star Trek (1984).bas", "STARTR.BA"],
    ["C:\\games\\ÉCLAIR.100", "ECLAIR.BA"],
    ["15puzzle.txt", "X15PUZ.BA"],
    ["game.ba.txt", "GAME.BA"],
    [".hidden", "HIDDEN.BA"],
    ["日本.bas", "FILE.BA"],
  ])("%s becomes %s, and the user is told", (hostName, name) => {
    const imported = read("10 END", {}, hostName);
    expect(fullName(imported.file)).toBe(name);
    expect(notes(imported)).toEqual([`${hostName}: renamed to ${name}`]);
  });

  it.each(["TOOLONG.BA", "1A.DO", "A.TXT", "A.B.DO", "A:B", ""])("%j is refused when the user chooses it", (as) => {
    expect(() => read("10 END", { as })).toThrow("is not a Model 100 file name");
  });

  it("are numbered where they would be the same", () => {
    const hostNames = ["chapter-a.txt", "chapter-b.txt", "chapt2.do"];
    const imports = withDistinctNames(
      hostNames.map((name) => read("text", {}, name)),
      hostNames,
    );
    expect(imports.map(({ file }) => file.name)).toEqual(["CHAPTE", "CHAPT3", "CHAPT2"]);
  });

  it("cannot lead out of a folder on the way back, or act on a terminal in a message", () => {
    expect(hostFileName({ name: "../A\x1b", type: "DO" })).toBe("%2e%2e%2fA%1b.DO");
    expect(() => read("", {}, "\x1b[2J.BA")).toThrow("␛[2J.BA: is empty");
  });
});

describe("for any input", () => {
  const codes = (isAllowed) => fc.array(fc.nat(255).filter(isAllowed), { maxLength: 80, size: "max" });

  it("each code has a character of its own", () => {
    expect(new Set(Array.from({ length: 256 }, (_, code) => toUnicode(code))).size).toBe(256);
  });

  it("a document's text is safe to print, and reads back as the same bytes", () => {
    fc.assert(
      fc.property(
        codes((code) => ![0, 0x1a, 0x7f].includes(code)),
        (bytes) => {
          const text = exportText({ name: "A", type: "DO", bytes: Uint8Array.from(bytes) });
          expect(text).not.toMatch(/[^\t\n\P{Cc}]/u);
          expect([...read(text, { as: ".DO" }).file.bytes]).toEqual(bytes);
        },
      ),
      SEEDED,
    );
  });

  it("a program's strings and remarks survive listing and tokenizing", () => {
    fc.assert(
      fc.property(
        codes((code) => code !== 0 && code !== 0x22),
        codes((code) => code !== 0),
        (string, remark) => {
          const end = 0x8001 + string.length + remark.length + 10;
          const bytes = [end & 0xff, end >> 8, 10, 0, 0xa3, 0x22, ...string, 0x22, 0x3a, 0x8e, ...remark, 0];
          expect([...read(listing(bytes)).file.bytes]).toEqual(bytes);
        },
      ),
      SEEDED,
    );
  });

  it("a damaged sample is either read or refused in words", () => {
    const names = readdirSync(SAMPLES).filter((name) => sample(name).length < 1000);
    const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(3), fc.uint8Array({ maxLength: 3 })), { maxLength: 6 });
    fc.assert(
      fc.property(fc.constantFrom(...names), edits, (name, changes) => {
        const bytes = [...sample(name)];
        for (const [at, removed, added] of changes) bytes.splice(at % (bytes.length + 1), removed, ...added);
        let file: RamFile;
        try {
          ({ file } = read(bytes, {}, name));
        } catch (error) {
          expect(error).toBeInstanceOf(FileError);
          return;
        }
        // What was read is a sound body, which the file system's walk depends on.
        if (file.type === "CO") expect(file.bytes.length).toBe(6 + file.bytes[2] + 256 * file.bytes[3]);
        if (file.type === "DO") expect(file.bytes.filter((byte) => byte === 0 || byte === 0x1a)).toHaveLength(0);
        if (file.type === "BA") expect(file.bytes.at(-1)).toBe(0);
      }),
      { ...SEEDED, numRuns: 3000 },
    );
  });
});
