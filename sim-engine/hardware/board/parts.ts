// FPGAs by their ordering codes: what each holds, and what the tools call it.
import { InputError, quote } from '../../base';

export type PartFamily = 'xc7' | 'ecp5' | 'ice40' | 'gowin';

/** In the family's own cells. A block RAM is 36 kbit on xc7, 18 on ECP5 and Gowin, and 4 on iCE40. */
export interface Capacity {
  luts: number;
  flipFlops: number;
  dsps: number;
  brams: number;
}

export interface FpgaPart {
  /** As the vendor spells it. */
  name: string;
  family: PartFamily;
  /** The name without its package and grade. */
  device: string;
  /** The package, which the pins' names belong to. */
  casing: string;
  /** Absent for a 7-series device that is not listed here. */
  capacity?: Capacity;
  /** The arguments that select it in nextpnr. There is no open flow for xc7. */
  nextpnr?: string[];
}

type PartCounts = [luts: number, dsps: number, brams: number];

const XC7: Record<string, PartCounts> = {
  xc7s15: [8000, 20, 10],
  xc7s25: [14600, 80, 45],
  xc7s50: [32600, 120, 75],
  xc7a15t: [10400, 45, 25],
  xc7a35t: [20800, 90, 50],
  xc7a50t: [32600, 120, 75],
  xc7a75t: [47200, 180, 105],
  xc7a100t: [63400, 240, 135],
  xc7a200t: [133800, 740, 365],
  xc7k70t: [41000, 240, 135],
  xc7k160t: [101400, 600, 325],
  xc7k325t: [203800, 840, 445],
  xc7z010: [17600, 80, 60],
  xc7z020: [53200, 220, 140],
  xc7z030: [78600, 400, 265],
  xc7z045: [218600, 900, 545],
};

const ECP5: Record<string, { counts: PartCounts; packages: string[] }> = {
  12: { counts: [12144, 28, 32], packages: ['TG144', 'BG256', 'MG285', 'BG381'] },
  25: { counts: [24288, 28, 56], packages: ['TG144', 'BG256', 'MG285', 'BG381'] },
  45: { counts: [43848, 72, 108], packages: ['TG144', 'BG256', 'MG285', 'BG381', 'BG554'] },
  85: { counts: [83640, 156, 208], packages: ['MG285', 'BG381', 'BG554', 'BG756'] },
};

const ICE40: Record<string, { counts: PartCounts; packages: string[] }> = {
  LP1K: { counts: [1280, 0, 16], packages: ['CM49', 'CM81', 'CM121', 'QN84'] },
  LP8K: { counts: [7680, 0, 32], packages: ['CM81', 'CM121', 'CM225'] },
  HX1K: { counts: [1280, 0, 16], packages: ['CB132', 'TQ144'] },
  HX4K: { counts: [3520, 0, 20], packages: ['BG121', 'CB132', 'TQ144'] },
  HX8K: { counts: [7680, 0, 32], packages: ['BG121', 'CB132', 'CM225', 'CT256'] },
  UP5K: { counts: [5280, 8, 30], packages: ['SG48', 'UWG30'] },
};

/** On PyPI each has yowasp- before it, and brings its family's packer. */
export const NEXTPNR_PACKAGES = {
  ecp5: 'nextpnr-ecp5',
  ice40: 'nextpnr-ice40',
  gowin: 'nextpnr-himbaechel-gowin',
};

/** What the open tools call the silicon of these parts. */
export const GOWIN_DIE = 'GW1N-9C';
const GOWIN = [
  ...['GW1N-LV9QN88', 'GW1NR-LV9QN88', 'GW1NR-LV9QN88P'].map((part) => `${part}C7/I6`),
  ...['GW1N-LV9QN88', 'GW1NR-LV9QN88', 'GW1NR-LV9QN88P'].map((part) => `${part}C6/I5`),
  ...['GW1N-UV9QN88', 'GW1NR-UV9QN88', 'GW1NR-UV9QN88P'].map((part) => `${part}C6/I5`),
];

function capacityOf([luts, dsps, brams]: PartCounts, flipFlopsPerLut = 1): Capacity {
  return { luts, flipFlops: flipFlopsPerLut * luts, dsps, brams };
}

/** Vivado's spelling, or the ordering code, which has the speed grade before the package. */
function readXilinx(code: string): FpgaPart | undefined {
  const device = '(?<device>xc7(?:[ak]\\d{2,3}t|vx?\\d{3,4}t|s\\d{1,3}|z\\d{3}s?))';
  const casing = '(?<casing>[cfrst][a-z]{1,3}\\d{3,4})';
  const groups = (
    new RegExp(`^${device}(?<grade>i?)-?${casing}-(?<speed>[123]l?)$`).exec(code) ??
    new RegExp(`^${device}-(?<speed>[123])${casing}[cei]?$`).exec(code)
  )?.groups;
  if (!groups) return undefined;
  const counts = XC7[groups.device];
  return {
    name: `${groups.device}${groups.grade ?? ''}${groups.casing}-${groups.speed.toUpperCase()}`,
    family: 'xc7',
    device: groups.device,
    casing: groups.casing,
    capacity: counts && capacityOf(counts, 2),
  };
}

function readEcp5(code: string): FpgaPart | undefined {
  const match = /^(LFE5U(|M|M5G)-(12|25|45|85)F)-([678])([BMT]G\d{3})[CI]?$/.exec(code);
  if (!match) return undefined;
  const [, device, variant, size, speed, casing] = match;
  if (!ECP5[size].packages.includes(casing) || (variant && size === '12')) return undefined;
  const style = { BG: 'CABGA', MG: 'CSFBGA', TG: 'TQFP' }[casing.slice(0, 2)];
  const series = variant && `u${variant.toLowerCase()}-`;
  return {
    name: code,
    family: 'ecp5',
    device,
    casing,
    capacity: capacityOf(ECP5[size].counts),
    nextpnr: [`--${series}${size}k`, '--package', `${style}${casing.slice(2)}`, '--speed', speed],
  };
}

function readIce40(code: string): FpgaPart | undefined {
  const [, size, casing] = /^ICE40([A-Z]{2}\dK)-([A-Z]+\d+)I?$/.exec(code) ?? [];
  if (!ICE40[size]?.packages.includes(casing)) return undefined;
  return {
    name: `iCE40${size}-${casing}`,
    family: 'ice40',
    device: `iCE40${size}`,
    casing,
    capacity: capacityOf(ICE40[size].counts),
    nextpnr: [`--${size.toLowerCase()}`, '--package', casing.toLowerCase()],
  };
}

/** Of Gowin's parts, only those with the die of the Tang Nano 9K. A grade is written as C6/I5. */
function readGowin(code: string): FpgaPart | undefined {
  const [, series, supply, casing, commercial, industrial] =
    /^(GW1NR?)-?([LU]V)9-?(QN88P?)-?(C[67])[/-]?(I[56])$/.exec(code) ?? [];
  const name = `${series}-${supply}9${casing}${commercial}/${industrial}`;
  if (!GOWIN.includes(name)) return undefined;
  return {
    name,
    family: 'gowin',
    device: `${series}-9`,
    casing,
    capacity: { luts: 8640, flipFlops: 6480, dsps: 20, brams: 26 },
    nextpnr: ['--device', name, '--vopt', `family=${GOWIN_DIE}`],
  };
}

export function findPart(text: string): FpgaPart {
  const code = text.trim().replace(/[\s_–-]+/g, '-');
  const upper = code.toUpperCase();
  const part =
    readXilinx(code.toLowerCase()) ?? readEcp5(upper) ?? readIce40(upper) ?? readGowin(upper);
  if (part) return part;
  throw new InputError(
    `${quote(text)} is not a 7-series, ECP5, iCE40 or Gowin part that Ladderscope knows. Give its package and speed too, as in xc7a35tcpg236-1, LFE5U-25F-6BG256C, iCE40HX8K-CT256 or GW1NR-LV9QN88PC6/I5.`,
    'part',
  );
}

export const pinCount = ({ casing }: FpgaPart): number => Number(/\d+/.exec(casing)![0]);

/** The smallest package has no pins for the PLL's supply. */
export const hasPll = ({ casing }: FpgaPart): boolean => casing !== 'CM49';

/** A Gowin QN88P has a PSRAM inside, which holds the bank of its pins 79 to 16 to 1.8 V. */
export const voltsOf = ({ casing }: FpgaPart, site: string): 1.8 | 3.3 =>
  casing === 'QN88P' && (Number(site) <= 16 || Number(site) >= 79) ? 1.8 : 3.3;

export const isZynq = ({ device }: FpgaPart): boolean => device.startsWith('xc7z');
