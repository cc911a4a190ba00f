// The image and its machine's timing tables, as pack.ts lays them out in 32-bit words.
#pragma once
#include <span>

#include "element.hpp"

enum class Opcode : u32 { mul, sqr, add, sub, half, copy, test, load };
enum class Index : u32 { direct, bit, column, zero };
enum class Counter : u32 { hold, load, decrement };
enum class Jump : u32 { next, always, bit, noBit, zero, nonzero, more, done, reuse, call, back, halt, refuse };

constexpr u32 kPhases = 15;
// An instruction in a routine stays in its caller's phase.
constexpr u32 kSamePhase = kPhases;

struct Arithmetic {
  u32 binary;
  u32 bits;
  u32 montgomeryBits;
  u32 cuts;
  u32 modulus[kMaxLimbs];
};

struct Header {
  u32 slotBits;
  u32 slots;
  u32 memories;
  u32 units;
  u32 shifterBits;
  u32 teeth;
  u32 firstTooth;
  u32 toothPitch;
  u32 recodes;
  u32 clamp;
  u32 counterMask;
  u32 arithmeticCount;
  u32 claimCount;
  u32 issueCount;
  u32 instructionCount;
};

struct Window {
  u32 from;
  u32 to;
};

struct Claim {
  u32 resource;
  Window window;
  u32 sharedOperand;  // one more than the operand whose read others may join, or zero
};

struct Address {
  u32 slot;
  Index index;
};

// What each kind of index stands at. `direct` stays at zero.
struct Indexes {
  u32 values[4];

  u32& operator[](Index index) { return values[static_cast<u32>(index)]; }
  u32 operator[](Index index) const { return values[static_cast<u32>(index)]; }
  u32 resolve(const Address& address) const { return address.slot ^ (*this)[address.index]; }
};

// Cells are numbered memory by memory. After them, each unit has one for the result that it chains.
struct Source {
  Address address;
  u32 firstCell;
  Window window;
};

// An operation, with what its timing table says of it. One operand alone stands in both sources.
struct Issue {
  Opcode opcode;
  u32 arithmetic;
  u32 squarings;
  u32 latency;
  u32 firstClaim;
  u32 claimCount;
  u32 indexed;  // any of its addresses is
  Source sources[2];
  Address destination;
  u32 writeFrom;
  u32 writtenMemories;  // a bit mask; zero if there is no result
  u32 chainCell;        // zero if its result cannot be chained
};

struct Instruction {
  u32 firstIssue;
  u32 issueCount;
  u32 cycles;
  u32 shift;
  Counter counter;
  Jump jump;
  u32 immediate;
  u32 phase;
  u32 sharesIndexed;  // whether its reads can be shared depends on an index
};

struct Image {
  explicit Image(const u32* words)
      : header(*reinterpret_cast<const Header*>(words)),
        arithmetics(reinterpret_cast<const Arithmetic*>(&header + 1)),
        claims(reinterpret_cast<const Claim*>(arithmetics + header.arithmeticCount)),
        issues(reinterpret_cast<const Issue*>(claims + header.claimCount)),
        instructions(reinterpret_cast<const Instruction*>(issues + header.issueCount)) {}

  std::span<const Issue> issuesOf(const Instruction& instruction) const {
    return {issues + instruction.firstIssue, instruction.issueCount};
  }

  std::span<const Claim> claimsOf(const Issue& issue) const { return {claims + issue.firstClaim, issue.claimCount}; }

  const Header& header;
  const Arithmetic* arithmetics;
  const Claim* claims;
  const Issue* issues;
  const Instruction* instructions;
};
