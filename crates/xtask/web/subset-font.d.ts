declare module 'subset-font' {
  export interface Options {
    targetFormat: 'woff2';
    preserveNameIds: number[];
    keepFeatures: string[];
    noHinting: boolean;
    variationAxes?: Record<string, number | { min: number; max: number; default?: number }>;
  }
  export default function subsetFont(font: Buffer, text: string, options: Options): Promise<Buffer>;
}
