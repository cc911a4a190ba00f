/* LiteX's usual map. The firmware's first act is to fill .data and .bss. */
MEMORY {
  rom : ORIGIN = 0x00000000, LENGTH = 0x10000
  sram : ORIGIN = 0x10000000, LENGTH = 0x2000
}
SECTIONS {
  .text : { *(.text.start) *(.text* .rodata* .srodata*) . = ALIGN(4); } > rom
  .data : { data_start = .; *(.data* .sdata* .bss* .sbss*) data_end = .; } > sram AT > rom
  data_image = LOADADDR(.data);
}
