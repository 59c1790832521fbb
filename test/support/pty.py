"""Pseudo-terminals for tests, which Node cannot make without a native addon. Ends when its standard input does.

pty.py cable                     prints the paths of two devices that are joined like the ends of a null-modem cable
pty.py run COLUMNS ROWS COMMAND  runs a command in a terminal on standard input and output; its id goes to stderr
"""
import fcntl
import os
import select
import signal
import struct
import subprocess
import sys
import termios


def relay(routes):
    """Copies from each descriptor to its partner, until one of them ends."""
    try:
        while True:
            for source in select.select(list(routes), [], [])[0]:
                data = os.read(source, 65536)
                if not data:
                    return
                while data:
                    data = data[os.write(routes[source], data) :]
    except OSError:
        pass


def cable():
    ends = [os.openpty(), os.openpty()]
    for _, device in ends:
        modes = termios.tcgetattr(device)
        modes[0] = modes[1] = modes[3] = 0  # Raw: no echo and no editing, also before anyone opens it.
        termios.tcsetattr(device, termios.TCSANOW, modes)
    os.write(1, " ".join(os.ttyname(device) for _, device in ends).encode())
    (left, _), (right, _) = ends
    relay({left: right, right: left, 0: 1})


def run(columns, rows, *command):
    controller, device = os.openpty()
    fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", int(rows), int(columns), 0, 0))
    child = subprocess.Popen(command, stdin=device, stdout=device, stderr=device, start_new_session=True)
    os.close(device)
    os.write(2, b"%d\n" % child.pid)
    relay({0: controller, controller: 1})
    try:
        child.wait(0.5)
    except subprocess.TimeoutExpired:
        child.send_signal(signal.SIGTERM)
    sys.exit(child.wait())


{"cable": cable, "run": run}[sys.argv[1]](*sys.argv[2:])
