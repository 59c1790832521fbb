import { expect, it } from "vitest";
import * as library from "../../emulator/index.js";

const { Model100 } = library;

it("exports what is promised, and no more", () => {
  expect(Object.keys(library)).toEqual(["Model100"]);
  expect(Object.getOwnPropertyNames(Model100.prototype).sort().join(" ")).toBe(
    "addFile constructor getFile getText pixels png restore run screen snapshot type waitForText",
  );
});

it("runs a program, and gives its screen, pixels and files", () => {
  const machine = new Model100({ clock: "1983-03-29", ram: 16 });
  const program = '1 INPUT A$:OPEN"OUT"FOR OUTPUT AS 1:PRINT#1,A$;DATE$:CLOSE:PSET(239,63):PRINT"Done"';
  expect(machine.addFile("my program.bas", program)).toBe("MYPROG.BA");
  machine.type("MYPROG.BA{ENTER}é{ENTER}");
  machine.waitForText(/^Done$/g);
  expect(machine.screen()).toEqual(["? é", "Done", "Ok", "", "", "", "", ""]);
  expect(machine.pixels().at(-1)).toBe(1);
  expect(Buffer.from(machine.png()).toString("latin1", 1, 4)).toBe("PNG");
  expect(machine.getText("out.do")).toBe("é03/29/83\n");
  expect(machine.getFile("OUT")[0]).toBe(187);
});

it("goes back to a snapshot, also in another machine", () => {
  const machine = new Model100();
  machine.type("BASIC{ENTER}A=1{ENTER}");
  const snapshot = machine.snapshot();
  for (const target of [machine, machine, new Model100()]) {
    target.restore(snapshot);
    target.type("CLS:A=A+1:?A{ENTER}");
    target.run(0.5);
    expect(target.screen()[0]).toBe(" 2");
  }
  expect(() => new Model100({ ram: 8 }).restore(snapshot)).toThrow("RAM size");
  expect(() => machine.restore({})).toThrow("not a result of snapshot");
});

it("throws what is wrong, with the screen", () => {
  const machine = new Model100();
  machine.type("BASIC{ENTER}CLS:NEXT{ENTER}");
  expect(() => machine.waitForText("Done", 1)).toThrow(
    '"Done" did not show within 1 s; the screen shows a BASIC error: ?NF Error\n|?NF',
  );
  expect(() => machine.getFile("NONE.DO")).toThrow("no file NONE.DO");
  expect(() => machine.run(Number.NaN)).toThrow("seconds");
  expect(() => new Model100({ rom: new Uint8Array(5) })).toThrow("32768");
});

it("names an argument of the wrong type, and never passes a wait for undefined", () => {
  const machine = new Model100();
  expect(() => machine.waitForText(undefined)).toThrow("text must be a string or a RegExp, not undefined");
  expect(() => machine.type(5 as never)).toThrow("keys must be a string, not 5");
  expect(() => machine.addFile("A.DO", [65] as never)).toThrow("contents must be a string or a Uint8Array");
  expect(() => machine.getFile(undefined)).toThrow("name must be a string");
  expect(() => machine.run(null)).toThrow("null is not a number of seconds");
  expect(() => new Model100({ rom: "my.rom" as never })).toThrow("rom must be a Uint8Array, not 'my.rom'");
  expect(() => new Model100({ clock: new Date(0) as never })).toThrow("clock must be a string");
});

it("warns of a listing that did not go in as it was written", async () => {
  const warned = new Promise((resolve) => process.once("warning", resolve));
  new Model100().addFile("A.BA", "20 PRINT 2\n10 PRINT 1\n");
  expect(await warned).toMatchObject({ name: "M100Warning", message: expect.stringContaining("A.BA") });
});
