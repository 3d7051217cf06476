import { randomInt } from 'node:crypto';
import { itemAt } from '#shared/lists.ts';
import type { Language } from '#shared/words/message.ts';

// Each language has more pairs than a room has guests. The Spanish adjectives suit either gender.
const words = {
  es: {
    animals:
      'Búho Nutria Zorro Panda Koala Delfín Tucán Jaguar Lince Ardilla Castor Halcón Tigre Puma Colibrí Erizo Gacela Pingüino Alpaca Quetzal Cisne Abeja Canguro Tortuga Cóndor Lémur',
    traits:
      'Veloz Audaz Feliz Alegre Valiente Genial Amable Brillante Ágil Sagaz Fuerte Gentil Noble Elegante Sonriente Tenaz',
  },
  en: {
    animals:
      'Owl Otter Fox Panda Koala Dolphin Toucan Jaguar Lynx Squirrel Badger Falcon Tiger Puma Robin Hedgehog Gazelle Penguin Alpaca Puffin Swan Bee Kangaroo Turtle Condor Lemur',
    traits: 'Swift Bold Happy Merry Brave Clever Kind Bright Nimble Wise Strong Gentle Noble Sunny Smiling Steady',
  },
};

/** A name such as "Búho Veloz" or "Swift Owl", at random among those that are free. */
export function friendlyName(language: Language, isFree: (name: string) => boolean): string {
  const { animals, traits } = words[language];
  const names = animals
    .split(' ')
    .flatMap((animal) =>
      traits.split(' ').map((trait) => (language === 'es' ? `${animal} ${trait}` : `${trait} ${animal}`)),
    )
    .filter(isFree);
  return itemAt(names, randomInt(names.length));
}
