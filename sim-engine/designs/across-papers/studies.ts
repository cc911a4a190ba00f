import type { Study } from '../published';
import { LAUE_HUSS_STUDY } from '../laue-huss/figures';
import { PONTOW_STUDY } from '../pontow/figures';
import { PUTTMANN_STUDY } from '../puttmann/figures';
import { SAQIB_STUDY } from '../saqib/figures';
import { SASDRICH_STUDY } from '../sasdrich/figures';

export const STUDIES: Study[] = [
  LAUE_HUSS_STUDY,
  SAQIB_STUDY,
  PONTOW_STUDY,
  PUTTMANN_STUDY,
  SASDRICH_STUDY,
];
