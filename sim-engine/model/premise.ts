/** One thing that the model takes as given, and where it comes from. */
export interface Premise {
  source: 'published' | 'assumed' | 'fitted';
  text: string;
}
