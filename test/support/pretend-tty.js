// Loaded into a child process, this makes its pipes pass for a terminal: a real one would need a native module.
// A message from the parent resizes the window, and changes of raw mode are sent back to it.
const { stdin, stdout } = process;
Object.assign(stdout, { isTTY: true, columns: 80, rows: 24 });
Object.assign(stdin, {
  isTTY: true,
  setRawMode(raw) {
    process.send({ raw });
    return stdin;
  },
});
process.on("message", (size) => Object.assign(stdout, size).emit("resize"));
process.channel.unref();
