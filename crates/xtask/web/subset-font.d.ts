declare module 'subset-font' {
  export interface Options {
    targetFormat: 'woff2';
    preserveNameIds: number[];
    keepFeatures: string[];
    noHinting: boolean;
    variationAxes?: Record<string, { min: number; max: number; default?: number }>;
  }
  export default function subsetFont(font: Buffer, text: string, options: Options): Promise<Buffer>;
}
