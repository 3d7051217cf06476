import { messages } from '#shared/words/message.ts';

export const say = messages({
  tagline: { es: 'Siembra, riega y vende mejor que nadie.', en: 'Sow, water and sell better than anyone.' },
});
