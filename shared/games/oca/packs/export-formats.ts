export const sheetFormats = ['xlsx', 'csv'] as const;

/** Each is also its file's extension. */
export const exportFormats = ['recreo-pack', ...sheetFormats, 'gift'] as const;
export type ExportFormat = (typeof exportFormats)[number];
