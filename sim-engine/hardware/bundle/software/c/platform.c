/* The driver's platform, for registers at the physical address LADDERSCOPE_BASE. */
#ifdef __linux__
#define _POSIX_C_SOURCE 200809L
#define _FILE_OFFSET_BITS 64
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

#include "ladderscope.h"

#ifdef __linux__
/* A process sees no physical addresses, so it maps the registers from /dev/mem, which takes root, or
   from the UIO device that the environment variable LADDERSCOPE_DEVICE names. A failure ends the program. */
static uintptr_t base(void) {
  static void *mapped;
  if (mapped) return (uintptr_t)mapped;
  const char *device = getenv("LADDERSCOPE_DEVICE");
  const char *name = device ? device : "/dev/mem";
  const int descriptor = open(name, O_RDWR | O_SYNC);
  if (descriptor >= 0) {
    mapped = mmap(NULL, LADDERSCOPE_ADDRESS_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor,
                  device ? 0 : (off_t)LADDERSCOPE_BASE);
  }
  if (descriptor < 0 || mapped == MAP_FAILED) {
    perror(name);
    fputs("The registers cannot be mapped. Run as root, or set LADDERSCOPE_DEVICE to their UIO device.\n", stderr);
    exit(1);
  }
  close(descriptor);
  return (uintptr_t)mapped;
}
#else
static uintptr_t base(void) { return (uintptr_t)LADDERSCOPE_BASE; }
#endif

#define REGISTER(offset) (*(volatile uint32_t *)(base() + (offset)))

uint32_t ladderscope_read(uint32_t offset) { return REGISTER(offset); }

void ladderscope_write(uint32_t offset, uint32_t value) { REGISTER(offset) = value; }

/* A read takes two of the hardware's cycles or more, however fast the processor is. */
void ladderscope_pause(uint32_t cycles) {
  for (uint32_t passed = 0; passed < cycles; passed += 2) ladderscope_read(LADDERSCOPE_STATUS);
}

/* The driver reads the status after each return, so returning at once is right, if wasteful.
   Put your processor's wait for an interrupt here. */
void ladderscope_await_interrupt(void) {}
