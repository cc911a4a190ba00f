// The coordinate systems that a person's formula may be in. Each has a doubling and an addition of
// ours, to stand beside the one that the person brings, and to start from.
import { sameName, type Curve, type CurveKind } from '../../math';
import { libraryFormula } from '../language/library';

export const FORMULA_ROLES = ['double', 'add', 'step'] as const;
export type FormulaRole = (typeof FORMULA_ROLES)[number];

export const ROLE_NAMES: Record<FormulaRole, string> = {
  double: 'doubling',
  add: 'addition',
  step: 'ladder step',
};

/** Its texts are three-operand code. */
export interface Coordinates {
  id: string;
  /** The database's other names. Most add an assumption about a, which the check of a formula tests. */
  aliases?: string[];
  name: string;
  relation: string;
  coordinates: string[];
  /** The coordinate that is zero at infinity. Affine points have a Z beside them to say so. */
  zero: string;
  /** The coordinates of the point (x, y), scaled by z. */
  lift: string;
  /** That z, from the coordinates. */
  scale: string;
  /** The input point's coordinates, as names of x, y, one, a, an Edwards curve's t = xy, or of what `prepare` makes of those. */
  addend: string[];
  prepare?: string;
  /** From coordinates 1 to the X3, Y3 and Z3 of the kind's first system, unless they are those already. */
  leave?: string;
  ours: Partial<Record<FormulaRole, string>>;
}

function renamed(text: string, names: Record<string, string>): string {
  return text.replace(/\w+/g, (name) => names[name] ?? name).replace(/half\((\w+)\)/, 'half*$1');
}

const FIRST = { X: 'X1', Y: 'Y1', Z: 'Z1' };
const XYZ = { coordinates: ['X', 'Y', 'Z'], zero: 'Z', scale: 'z = Z', addend: ['x', 'y', 'one'] };

const WEIGHTS_1_1 = {
  ...XYZ,
  id: 'projective',
  name: 'Projective',
  relation: 'x = X/Z, y = Y/Z',
  lift: 'X = x*z; Y = y*z; Z = z',
};
const WEIGHTS_1_2 = {
  ...XYZ,
  relation: 'x = X/Z, y = Y/Z²',
  lift: 'X = x*z; t = z^2; Y = y*t; Z = z',
};
const WEIGHTS_2_3 = {
  ...XYZ,
  id: 'jacobian',
  name: 'Jacobian',
  relation: 'x = X/Z², y = Y/Z³',
  lift: 't = z^2; X = x*t; t = t*z; Y = y*t; Z = z',
};
const AFFINE = {
  id: 'affine',
  name: 'Affine',
  relation: 'x = X, y = Y',
  coordinates: ['X', 'Y'],
  zero: 'Z',
  lift: 'X = x; Y = y',
  scale: 'z = 1',
  addend: ['x', 'y'],
};

const JACOBIAN = {
  double: renamed(libraryFormula('jacobian', 'double'), FIRST),
  add: renamed(libraryFormula('jacobian', 'add'), {}),
};

const PRIME: Coordinates[] = [
  { ...WEIGHTS_2_3, aliases: ['jacobian-0', 'jacobian-3'], ours: JACOBIAN },
  {
    ...WEIGHTS_1_1,
    aliases: ['projective-1', 'projective-3'],
    leave: 'X3 = X1*Z1; zz = Z1^2; Y3 = Y1*zz; Z3 = Z1',
    ours: {
      double: `zz = Z1^2; az = a*zz; xx = X1^2; x3 = 3*xx; m = x3+az; yz = Y1*Z1; d = 2*yz
        yd = Y1*d; xyd = X1*yd; s = 2*xyd; mm = m^2; s2 = 2*s; h = mm-s2; X3 = h*d
        g = s-h; mg = m*g; q = yd^2; q2 = 2*q; Y3 = mg-q2; Z3 = d^3`,
      add: `yz = Y2*Z1; r = yz-Y1; xz = X2*Z1; w = xz-X1; ww = w^2; www = ww*w; s = ww*X1
        rr = r^2; rz = rr*Z1; f = rz-www; s2 = 2*s; h = f-s2; X3 = w*h
        g = s-h; rg = r*g; wy = www*Y1; Y3 = rg-wy; Z3 = www*Z1`,
    },
  },
  {
    ...WEIGHTS_2_3,
    id: 'modified',
    name: 'Modified Jacobian',
    relation: 'x = X/Z², y = Y/Z³, T = aZ⁴',
    coordinates: ['X', 'Y', 'Z', 'T'],
    lift: `${WEIGHTS_2_3.lift}; t = z^4; T = a*t`,
    addend: ['x', 'y', 'one', 'a'],
    ours: {
      double: `xx = X1^2; x3 = 3*xx; m = x3+T1; yy = Y1^2; xyy = X1*yy; s = 4*xyy
        mm = m^2; s2 = 2*s; X3 = mm-s2; y4 = yy^2; t = 8*y4; g = s-X3; mg = m*g; Y3 = mg-t
        yz = Y1*Z1; Z3 = 2*yz; tt = t*T1; T3 = 2*tt`,
      add: `${JACOBIAN.add}; z4 = Z3^4; T3 = a*z4`,
    },
  },
  {
    id: 'xyzz',
    aliases: ['xyzz-3'],
    name: 'XYZZ',
    relation: 'x = X/ZZ, y = Y/ZZZ, ZZ³ = ZZZ²',
    coordinates: ['X', 'Y', 'ZZ', 'ZZZ'],
    zero: 'ZZ',
    lift: 'ZZ = z^2; ZZZ = z^3; X = x*ZZ; Y = y*ZZZ',
    scale: 'z = ZZZ/ZZ',
    addend: ['x', 'y', 'one', 'one'],
    leave: 'X3 = X1*ZZ1; Y3 = Y1*ZZZ1; Z3 = ZZ1',
    ours: {
      double: `d = 2*Y1; dd = d^2; ddd = dd*d; s = X1*dd; xx = X1^2; x3 = 3*xx; z4 = ZZ1^2; az = a*z4
        m = x3+az; mm = m^2; s2 = 2*s; X3 = mm-s2; g = s-X3; mg = m*g; dy = ddd*Y1; Y3 = mg-dy
        ZZ3 = dd*ZZ1; ZZZ3 = ddd*ZZZ1`,
      add: `xz = X2*ZZ1; w = xz-X1; yz = Y2*ZZZ1; r = yz-Y1; ww = w^2; www = ww*w; s = X1*ww
        rr = r^2; f = rr-www; s2 = 2*s; X3 = f-s2; g = s-X3; rg = r*g; wy = www*Y1; Y3 = rg-wy
        ZZ3 = ZZ1*ww; ZZZ3 = ZZZ1*www`,
    },
  },
  {
    ...WEIGHTS_1_2,
    id: 'w12',
    aliases: ['w12-0'],
    name: 'W12',
    leave: 'X3 = X1*Z1; Y3 = Y1*Z1; Z3 = Z1',
    ours: {
      double: `xx = X1^2; x3 = 3*xx; zz = Z1^2; az = a*zz; m = x3+az; d = 2*Y1; dd = d^2; Z3 = dd*Z1
        mz = m*Z1; mmz = m*mz; s = X1*dd; s2 = 2*s; X3 = mmz-s2
        g = s-X3; md = mz*d; mg = md*g; d4 = dd^2; dy = d4*Y1; Y3 = mg-dy`,
      add: `zz = Z1^2; yz = Y2*zz; r = yz-Y1; xz = X2*Z1; w = xz-X1; d = w*Z1; Z3 = d^2
        rr = r^2; s = xz+X1; wd = w*d; sw = s*wd; X3 = rr-sw
        xd = X2*Z3; g = xd-X3; rd = r*d; rg = rd*g; z4 = Z3^2; yd = Y2*z4; Y3 = rg-yd`,
    },
  },
  {
    ...AFFINE,
    ours: {
      double: `xx = X1^2; x3 = 3*xx; m = x3+a; d = 2*Y1; i = 1/d; l = m*i
        ll = l^2; x2 = 2*X1; X3 = ll-x2; g = X1-X3; lg = l*g; Y3 = lg-Y1`,
      add: `w = X2-X1; i = 1/w; r = Y2-Y1; l = r*i
        ll = l^2; s = X1+X2; X3 = ll-s; g = X1-X3; lg = l*g; Y3 = lg-Y1`,
    },
  },
];

const LOPEZ_DAHAB = {
  double: renamed(libraryFormula('lopez-dahab', 'double'), FIRST),
  add: renamed(libraryFormula('lopez-dahab', 'add'), { x2: 'X2', y2: 'Y2' }),
};

/** López-Dahab coordinates that carry more products along. */
function extended(id: string, extras: Record<string, [text: string, addend: string]>): Coordinates {
  const names = Object.keys(extras);
  const more = (index: string): string =>
    names
      .map((name) => `${name}${index} = ${extras[name][0].replace(/[XZ]/g, `$&${index}`)}`)
      .join('; ');
  return {
    ...WEIGHTS_1_2,
    id,
    name: `Extended, with ${names.join(' and ')}`,
    relation: [WEIGHTS_1_2.relation, ...names.map((name) => `${name} = ${extras[name][0]}`)].join(
      ', ',
    ),
    coordinates: [...XYZ.coordinates, ...names],
    lift: `${WEIGHTS_1_2.lift}; ${more('')}`,
    addend: [...XYZ.addend, ...names.map((name) => extras[name][1])],
    ours: {
      double: `${LOPEZ_DAHAB.double}; ${more('3')}`,
      add: `${LOPEZ_DAHAB.add}; ${more('3')}`,
    },
  };
}

const BINARY: Coordinates[] = [
  {
    ...WEIGHTS_1_2,
    id: 'lopez-dahab',
    aliases: ['lopezdahab-0', 'lopezdahab-1'],
    name: 'López-Dahab',
    ours: LOPEZ_DAHAB,
  },
  {
    ...WEIGHTS_1_1,
    leave: 'X3 = X1; Y3 = Y1*Z1; Z3 = Z1',
    ours: {
      double: `xx = X1^2; yz = Y1*Z1; m = xx+yz; d = X1*Z1; dd = d^2; s = m+d; ms = m*s; ad = a2*dd
        h = ms+ad; X3 = d*h; sh = s*h; x4 = xx^2; xd = x4*d; Y3 = sh+xd; Z3 = d*dd`,
      add: `yz = Y2*Z1; r = Y1+yz; xz = X2*Z1; w = X1+xz; ww = w^2; www = ww*w
        s = r+w; rs = r*s; aw = a2*ww; f = rs+aw; fz = f*Z1; h = fz+www; X3 = w*h
        wx = ww*X1; g = wx+h; rg = r*g; wy = www*Y1; t = rg+wy; Y3 = t+X3; Z3 = www*Z1`,
    },
  },
  {
    ...WEIGHTS_2_3,
    leave: 'X3 = X1; Y3 = Y1*Z1; Z3 = Z1^2',
    ours: {
      double: `xx = X1^2; x4 = xx^2; zz = Z1^2; Z3 = X1*zz; z8 = zz^4; bz = a6*z8; X3 = x4+bz
        yz = Y1*Z1; m = xx+yz; s = m+Z3; sx = s*X3; xz = x4*Z3; Y3 = sx+xz`,
      add: `zz = Z1^2; xz = X2*zz; w = X1+xz; zzz = zz*Z1; yz = Y2*zzz; r = Y1+yz; Z3 = w*Z1
        s = r+Z3; rs = r*s; dd = Z3^2; ad = a2*dd; f = rs+ad; www = w^3; X3 = f+www
        rx = r*X2; yd = Y2*Z3; g = rx+yd; dg = dd*g; sx = s*X3; Y3 = sx+dg`,
    },
  },
  extended('extended-0', { ZZ: ['Z^2', 'one'], XZ: ['X*Z', 'x'] }),
  extended('extended-1', { ZZ: ['Z^2', 'one'] }),
  {
    ...XYZ,
    id: 'lambda',
    name: 'Lambda',
    relation: 'x = X/Z, x + y/x = L/Z',
    coordinates: ['X', 'L', 'Z'],
    lift: 'X = x*z; t = y/x; t = t+x; L = t*z; Z = z',
    // Scaled by x, the input point needs no division.
    prepare: 'Px = x^2; Pl = Px+y',
    addend: ['Px', 'Pl', 'x'],
    leave: 's = L1+X1; Y3 = X1*s; X3 = X1; Z3 = Z1',
    ours: {
      double: `lz = L1*Z1; ll = L1^2; zz = Z1^2; az = a2*zz; s = ll+lz; t = s+az; X3 = t^2; Z3 = t*zz
        xz = X1*Z1; q = xz^2; tl = t*lz; f = q+tl; g = f+X3; L3 = g+Z3`,
      add: `l1 = L1*Z2; l2 = L2*Z1; r = l1+l2; p = X1*Z2; q = X2*Z1; w = p+q; ww = w^2
        rp = r*p; rq = r*q; X3 = rp*rq; rw = r*ww; d = rw*Z2; Z3 = d*Z1
        f = rq+ww; ff = f^2; s = L1+Z1; ds = d*s; L3 = ff+ds`,
    },
  },
  {
    ...AFFINE,
    ours: {
      double: `i = 1/X1; q = Y1*i; l = X1+q; ll = l^2; s = ll+l; X3 = s+a2
        l1 = l+1; lx = l1*X3; xx = X1^2; Y3 = xx+lx`,
      add: `w = X1+X2; i = 1/w; r = Y1+Y2; l = r*i; ll = l^2; s = ll+l; t = s+w; X3 = t+a2
        g = X1+X3; lg = l*g; h = lg+X3; Y3 = h+Y1`,
    },
  },
];

/** The additions are complete, but for the inverted ones, which cannot hold a point with a zero coordinate. */
const EDWARDS: Coordinates[] = [
  {
    id: 'extended',
    aliases: ['extended-1'],
    name: 'Extended',
    relation: 'x = X/Z, y = Y/Z, xy = T/Z',
    coordinates: ['X', 'Y', 'Z', 'T'],
    zero: 'Z',
    lift: 'X = x*z; Y = y*z; Z = z; T = X*y',
    scale: 'z = Z',
    addend: ['x', 'y', 'one', 't'],
    ours: {
      double: `xx = X1^2; yy = Y1^2; zz = Z1^2; C = 2*zz; xy = X1*Y1; E = 2*xy; D = a*xx; H = yy-D; G = yy+D; F = C-G
        X3 = E*F; Y3 = G*H; Z3 = F*G; T3 = E*H`,
      add: `A = X1*X2; B = Y1*Y2; dt = d*T2; C = T1*dt; D = Z1*Z2; p = X1+Y1; q = X2+Y2; pq = p*q; ab = A+B; E = pq-ab
        F = D-C; G = D+C; aa = a*A; H = B-aa; X3 = E*F; Y3 = G*H; Z3 = F*G; T3 = E*H`,
    },
  },
  {
    ...WEIGHTS_1_1,
    ours: {
      double: `xx = X1^2; yy = Y1^2; zz = Z1^2; C = 2*zz; xy = X1*Y1; E = 2*xy; D = a*xx; H = yy-D; G = yy+D; F = C-G
        X3 = E*F; Y3 = G*H; Z3 = F*G`,
      add: `z = Z1*Z2; zz = z^2; A = X1*X2; B = Y1*Y2; ab = A*B; C = d*ab; F = zz-C; G = zz+C
        p = X1+Y1; q = X2+Y2; pq = p*q; s = A+B; E = pq-s; aa = a*A; H = B-aa
        ze = z*E; X3 = ze*F; zh = z*H; Y3 = zh*G; Z3 = F*G`,
    },
  },
  {
    ...XYZ,
    id: 'inverted',
    name: 'Inverted',
    relation: 'x = Z/X, y = Z/Y',
    lift: 'i = 1/x; j = 1/y; X = i*z; Y = j*z; Z = z',
    addend: ['y', 'x', 't'],
    leave: 'xy = X1*Y1; X3 = Y1*Z1; Y3 = X1*Z1; Z3 = xy',
    ours: {
      double: `xx = X1^2; yy = Y1^2; U = a*yy; C = xx+U; D = xx-U; xy = X1*Y1; E = 2*xy
        zz = Z1^2; dz = d2*zz; F = C-dz; X3 = C*D; Y3 = E*F; Z3 = D*E`,
      add: `z = Z1*Z2; zz = z^2; dz = d*zz; A = X1*X2; B = Y1*Y2; ab = A*B; aa = a*B; H = A-aa
        p = X1+Y1; q = X2+Y2; pq = p*q; s = A+B; E = pq-s; F = ab+dz; G = ab-dz
        X3 = F*H; Y3 = G*E; zh = z*H; Z3 = zh*E`,
    },
  },
];

const SYSTEMS: Record<CurveKind, Coordinates[]> = {
  edwards: EDWARDS,
  weierstrass: PRIME,
  binary: BINARY,
  montgomery: [],
  genus2: [],
};

const SUMS = { Xdbl: 'X4', Zdbl: 'Z4', Xsum: 'X5', Zsum: 'Z5' };
const STEPS: Record<CurveKind, string | undefined> = {
  weierstrass: renamed(libraryFormula('weierstrass-ladder', 'step'), {
    ...SUMS,
    xD: 'X1',
    XQ: 'X2',
    ZQ: 'Z2',
    XP: 'X3',
    ZP: 'Z3',
  }),
  binary: renamed(libraryFormula('binary-ladder', 'step'), {
    ...SUMS,
    x: 'X1',
    Xd: 'X2',
    Zd: 'Z2',
    Xa: 'X3',
    Za: 'Z3',
    c: 'sqrta6',
  }),
  montgomery: renamed(libraryFormula('x25519', 'step'), { ...SUMS, x: 'X1' }),
  edwards: undefined,
  genus2: undefined,
};

const XZ = {
  ...XYZ,
  id: 'xz',
  name: 'XZ',
  relation: 'x = X/Z',
  coordinates: ['X', 'Z'],
  lift: 'X = x*z; Z = z',
  addend: ['x', 'one'],
};

/** The designs' own comes first. There is none for a role that the curve's algorithms lack. */
export function systemsFor({ kind }: Curve, role: FormulaRole): Coordinates[] {
  const step = STEPS[kind];
  if (role === 'step') return step ? [{ ...XZ, ours: { step } }] : [];
  return SYSTEMS[kind];
}

/** By its id, its name on screen or a name in the database. */
const among = (systems: Omit<Coordinates, 'ours'>[], typed: string): string | undefined =>
  systems.find(({ id, name, aliases = [] }) =>
    [id, name, ...aliases].some((each) => sameName(each, typed)),
  )?.id;

/** Two shapes of curve may have different systems of one name. */
export function findSystem(
  curve: Curve,
  role: FormulaRole,
  typed: string,
): Coordinates | undefined {
  const systems = systemsFor(curve, role);
  return systems.find(({ id }) => id === among(systems, typed));
}

/** On any curve. Text that names no system comes back as it is. */
export const systemId = (typed: string): string =>
  among([...PRIME, ...BINARY, ...EDWARDS, XZ], typed) ?? typed;

/** The database numbers its points: these are read, and those written. */
export const INDICES: Record<FormulaRole, { reads: number[]; writes: number[] }> = {
  double: { reads: [1], writes: [3] },
  add: { reads: [1, 2], writes: [3] },
  step: { reads: [1, 2, 3], writes: [4, 5] },
};

export const indexed = ({ coordinates }: Coordinates, indices: number[]): string[] =>
  indices.flatMap((index) => coordinates.map((name) => name + index));

/** Our formula, as the database would print it. */
export function ourText({ ours }: Coordinates, role: FormulaRole): string {
  const statements = ours[role]!.trim().split(/\s*[;\n]\s*/);
  return statements.map((each) => `${each.replace(/ ([-+*]) /, '$1')}\n`).join('');
}
