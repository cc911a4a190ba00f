/* The driver's platform on a POSIX system, for hardware behind the UART. The environment variable
   LADDERSCOPE_PORT names the serial port. A failure ends the program. */
#define _DEFAULT_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "ladderscope.h"

#define PASTE(a, b) a##b
#define SPEED(baud) PASTE(B, baud)

static void fail(const char *why) {
  fprintf(stderr, "%s\n", why);
  exit(1);
}

static int port(void) {
  static int descriptor = -1;
  if (descriptor >= 0) return descriptor;
  const char *name = getenv("LADDERSCOPE_PORT");
  struct termios settings;
  if (!name) fail("Set LADDERSCOPE_PORT to the serial port, such as /dev/ttyUSB1.");
  descriptor = open(name, O_RDWR | O_NOCTTY);
  if (descriptor < 0 || tcgetattr(descriptor, &settings) != 0) fail("LADDERSCOPE_PORT cannot be opened as a serial port.");
  cfmakeraw(&settings);
  cfsetspeed(&settings, SPEED(LADDERSCOPE_BAUD));
  settings.c_cflag = (settings.c_cflag | CLOCAL | CREAD) & ~(tcflag_t)(CSTOPB | CRTSCTS);
  settings.c_cc[VMIN] = 0;
  settings.c_cc[VTIME] = 100; /* tenths of a second */
  /* The hardware drops a request that an earlier program left unfinished. */
  usleep(2000 * LADDERSCOPE_UART_TIMEOUT_MS);
  if (tcsetattr(descriptor, TCSAFLUSH, &settings) != 0) fail("The serial port refuses its settings.");
  return descriptor;
}

static uint8_t receive(void) {
  uint8_t byte;
  if (read(port(), &byte, 1) != 1) fail("The hardware does not answer.");
  return byte;
}

static void request(uint8_t letter, uint32_t offset, uint32_t value, int length) {
  uint8_t bytes[7] = {letter, (uint8_t)offset, (uint8_t)(offset >> 8)};
  for (int i = 0; i < 4; i++) bytes[3 + i] = (uint8_t)(value >> 8 * i);
  if (write(port(), bytes, (size_t)length) != length) fail("The serial port cannot be written.");
  if (receive() != LADDERSCOPE_UART_OKAY) fail("The hardware refused a transfer.");
}

uint32_t ladderscope_read(uint32_t offset) {
  uint32_t value = 0;
  request(LADDERSCOPE_UART_READ, offset, 0, 3);
  for (int i = 0; i < 4; i++) value |= (uint32_t)receive() << 8 * i;
  return value;
}

void ladderscope_write(uint32_t offset, uint32_t value) { request(LADDERSCOPE_UART_WRITE, offset, value, 7); }

/* A request takes at least 100 of the hardware's cycles. */
void ladderscope_pause(uint32_t cycles) {
  for (uint32_t passed = 100; passed < cycles; passed += 100) ladderscope_read(LADDERSCOPE_STATUS);
}

void ladderscope_await_interrupt(void) {}
