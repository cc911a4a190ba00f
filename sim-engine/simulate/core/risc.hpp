// Decodes and executes the instruction set of compile/risc/isa.ts. Its pipeline never reorders and has no
// interlock, so an instruction's cycles depend only on itself, and on whether it jumps.
#pragma once
#include <span>
#include <vector>

#include "element.hpp"

namespace risc {

enum class Status : u32 { running, halted, badInstruction, badAddress };

// The cycle model, and which extensions are present.
struct Model {
  u32 memoryCycles, takenPenalty;
  u32 multiplyCycles;  // zero without mulgf2
  u32 fused;
};

// With the data memory, all that a checkpoint needs.
struct State {
  u32 pc, cycle;
  Status status;
  u32 r[16];
};

// One executed instruction. `rd` and `rs` are the registers that its two fields name.
struct Row {
  u32 start, cycles, pc, next, address;
  u32 rdBefore, rsBefore, rdAfter, rsAfter;
};

struct Tally {
  u32 count, cycles;
};

inline u64 carrylessProduct(u32 a, u32 b) {
  u64 product = 0;
  for (u32 i = 0; i < 32; i++) product ^= u64{a & -(b >> i & 1)} << i;
  return product;
}

class Cpu {
 public:
  Model model{};
  State state{};
  std::vector<u16> code;
  std::vector<u32> data;
  std::vector<Tally> profile;  // one for each instruction of `code`
  std::vector<Row> log;

  // Executes every instruction that starts before `until`, and logs those below address `logBelow`.
  void run(u32 until, u32 logBelow) {
    log.clear();
    // In locals these stay in registers, where a store to `r` or `data` cannot touch them.
    u32 pc = state.pc, cycle = state.cycle;
    Status status = state.status;
    const std::span<const u16> words = code;
    Tally* const tallies = profile.data();
    while (status == Status::running && cycle < until) {
      const u32 word = pc < words.size() ? words[pc] : 0;
      u32 &rd = state.r[word & 15], &rs = state.r[word >> 4 & 15];
      Row row{cycle, 1, pc, pc + 1, 0, rd, rs, 0, 0};
      status = execute(word, rd, rs, row);
      if (status > Status::halted) break;
      tallies[pc].count++;
      tallies[pc].cycles += row.cycles;
      if (pc < logBelow) [[unlikely]] {
        log.push_back({cycle, row.cycles, pc, row.next, row.address, row.rdBefore, row.rsBefore, rd, rs});
      }
      pc = row.next;
      cycle += row.cycles;
    }
    state.pc = pc;
    state.cycle = cycle;
    state.status = status;
  }

 private:
  static constexpr u32 kMask = 13, kBase = 14, kLink = 15;

  void jump(Row& row, u32 target) const {
    row.next = target;
    row.cycles += model.takenPenalty;
  }

  Status transfer(Row& row, u32 address, u32& rd, bool store) {
    if (address % 4 || address / 4 >= data.size()) return Status::badAddress;
    if (store) data[address / 4] = rd;
    else rd = data[address / 4];
    row.address = address;
    row.cycles = model.memoryCycles;
    return Status::running;
  }

  [[gnu::always_inline]] Status execute(u32 word, u32& rd, u32& rs, Row& row) {
    const u32 byte = word >> 4 & 255, shift = word >> 8 & 31;
    const bool store = word >> 12 & 1;
    if (word >= 0xa000 && !model.fused) return Status::badInstruction;
    switch (word >> 12) {
      case 0x0: return withRegisters(word >> 8, rd, rs, row);
      case 0x1: return withImmediate(word >> 9 & 7, rd, byte & 31);
      case 0x2: rd = byte; break;
      case 0x3: if (rd) jump(row, row.pc + static_cast<std::int8_t>(byte)); break;
      case 0x4: case 0x5: return transfer(row, rs + 4 * (word >> 8 & 15), rd, store);
      case 0x6: case 0x7: return transfer(row, 4 * byte, rd, store);
      case 0x8: case 0x9: state.r[kLink] = row.next; jump(row, word & 0x1fff); break;
      case 0xa: case 0xb: rd ^= rs >> shift; break;
      case 0xc: case 0xd: rd ^= rs << shift; break;
      default: rd = (rs >> shift & state.r[kMask]) + state.r[kBase];
    }
    return Status::running;
  }

  [[gnu::always_inline]] Status withRegisters(u32 operation, u32& rd, u32& rs, Row& row) const {
    switch (operation) {
      case 0x1: rd = rs; break;
      case 0x2: rd += rs; break;
      case 0x3: rd -= rs; break;
      case 0x4: rd &= rs; break;
      case 0x5: rd |= rs; break;
      case 0x6: rd ^= rs; break;
      case 0x7: rd <<= rs & 31; break;
      case 0x8: rd >>= rs & 31; break;
      case 0x9: rd = rs == 0; break;
      case 0xa: jump(row, rd); break;
      case 0xb: return Status::halted;
      case 0xf: {
        if (!model.multiplyCycles) return Status::badInstruction;
        const u64 product = carrylessProduct(rd, rs);
        rd = product;
        rs = product >> 32;
        row.cycles = model.multiplyCycles;
        break;
      }
      default: return Status::badInstruction;
    }
    return Status::running;
  }

  static Status withImmediate(u32 operation, u32& rd, u32 n) {
    switch (operation) {
      case 0: rd += n; break;
      case 1: rd -= n; break;
      case 2: rd &= n; break;
      case 3: rd <<= n; break;
      case 4: rd >>= n; break;
      case 5: rd = static_cast<i32>(rd) >> n; break;
      default: return Status::badInstruction;
    }
    return Status::running;
  }
};

}  // namespace risc
