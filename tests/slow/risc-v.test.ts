// A RISC-V CPU runs the bundle's C driver, as it is, against the bundle's core.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { shell } from '../support/hosts';
import { newKey, openssl, rawKey } from '../support/openssl';
import { bundleOf } from '../support/simulator';
import { withFiles } from '../support/files';

const own = (name: string) => ({ [name]: readFileSync(`tests/slow/risc-v/${name}`) });

const SCRIPT = `riscv64-unknown-elf-gcc -march=rv32i -mabi=ilp32 -std=c99 -Os -Wall -Wextra -Werror -ffreestanding -nostdlib \\
    -Wl,-Ttext=0,--no-relax,--no-warn-rwx-segments,-T,layout -Isw -o firmware firmware.c sw/ladderscope.c sw/platform.c -lgcc
  riscv64-unknown-elf-objcopy -O verilog firmware firmware.hex
  cpu=$(python3 -c 'import pythondata_cpu_picorv32 as p; print(p.data_file("picorv32.v"))')
  MAKEFLAGS= verilator --binary --timing -Wno-fatal -Wno-lint -Wno-style --timescale 1ns/1ps --x-initial 0 \\
    --top-module system system.v "$cpu" rtl/*.v > /dev/null
  obj_dir/Vsystem`;

it('PicoRV32 verifies OpenSSL’s signature, rejects a changed bit, and signs what OpenSSL accepts', async () => {
  const [key, message] = [newKey('prime256v1'), Buffer.from('Pay 100\n')];
  const given = {
    key_bytes: rawKey(key),
    public_der: openssl('pkey -pubout -outform DER', key),
    digest: openssl('dgst -sha256 -binary', message),
    signature_der: await withFiles({ key }, (folder) =>
      openssl(`dgst -sha256 -sign ${folder}/key`, message),
    ),
  };
  const files = {
    ...bundleOf('pipelined-prime', { bus: 'apb', tasks: 'all' }),
    ...own('system.v'),
    ...own('firmware.c'),
    layout: 'SECTIONS { .text : { *(.text.start) *(.text*) } }',
    'given.h': Object.entries(given)
      .map(([name, bytes]) => `static uint8_t ${name}[] = {${bytes.join()}};\n`)
      .join(''),
  };
  const { status, output } = await shell(files, SCRIPT);
  const lines = output.split('\n');
  expect(lines.slice(0, 4), output).toEqual(['valid', 'invalid', 'no signature', 'signed']);
  expect(status).toBe(0);

  const signature = Buffer.from(lines[4], 'hex');
  const verdict = await shell(
    { key, message, signature },
    'openssl dgst -sha256 -prverify key -signature signature message',
  );
  expect(verdict).toEqual({ status: 0, output: 'Verified OK\n' });
});
