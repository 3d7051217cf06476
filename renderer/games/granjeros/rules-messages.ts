import { messages } from '#shared/words/message.ts';

export const say = messages({
  aim: {
    es: 'Siembra, riega, cosecha y envía. Gana quien tenga más monedas tras el último turno; lo que quede en el almacén no cuenta.',
    en: 'Sow, water, harvest and ship. Whoever has the most coins after the last turn wins; what is left in the store counts for nothing.',
  },
  turnTitle: { es: 'Un turno', en: 'A turn' },
  roll: {
    es: 'Cada punto del dado añade 5 de agua al tanque. Lo que no cabe se derrama, y lo que no se gasta se guarda. Después puedes hacer tantas acciones como quieras.',
    en: 'Each pip on the die adds 5 water to the tank. What does not fit is spilled, and what you do not use is kept. Then you take as many actions as you like.',
  },
  sow: {
    es: 'Siembra en una parcela libre pagando la semilla. Cada sobre muestra su coste, los turnos que tarda en madurar y el agua que gasta por turno; debajo, lo que deja su venta, los turnos que descansa la parcela y el beneficio.',
    en: 'Sow a free plot by paying for the seed. Each packet shows its cost, the turns that it takes and its water for a turn; below, what it sells for after shipping, the turns that the plot rests and the profit.',
  },
  water: {
    es: 'Riega cada cultivo todos los turnos, desde el de la siembra hasta que madure. Si pasa un turno sin agua, se seca.',
    en: 'Water each crop in every turn, from the one when you sow it until it is ripe. After one turn without water, it dries out.',
  },
  harvest: {
    es: 'Cosecha cada cultivo en el mismo turno en que madure, o se pudrirá. Después la parcela descansa los turnos que requiera ese cultivo.',
    en: 'Harvest a crop in the turn it ripens, or it rots. The plot then rests for as long as that crop needs.',
  },
  ship: {
    es: 'Envía cada cosecha a un destino que la compre: cobras su precio menos los portes. Con demanda limitada, cada destino compra solo unas pocas por turno.',
    en: 'Ship each harvest to a destination that takes it: you get its price less the shipping. With limited demand, each destination takes only a few in a turn.',
  },
  store: {
    es: 'El almacén guarda cosechas para otro turno. Si al terminar el tuyo no caben todas, se pierden las más recientes.',
    en: 'The store keeps harvests for another turn. When yours ends, the newest ones that do not fit are lost.',
  },
  buy: {
    es: 'Amplía el tanque o el almacén, o compra terrenos, cada uno más caro que el anterior. Por vender uno recibes la mitad de lo que costaría el siguiente.',
    en: 'Extend the tank or the store, or buy fields, each costing more than the last. Selling one brings half of what the next would cost.',
  },
  plotsTitle: { es: 'Las parcelas', en: 'The plots' },
  plots: {
    es: 'El reloj de arena cuenta los turnos que faltan para cosechar o para volver a sembrar. Una parcela seca queda libre al turno siguiente; una podrida, tras la mitad de su descanso (un turno como mínimo).',
    en: 'The hourglass counts the turns until you can harvest, or sow again. A dried plot is free next turn; a rotten one after half its rest, and at least one turn.',
  },
  example: {
    es: 'Por ejemplo, con un cultivo que crece en 2 turnos y descansa 1: siembras y riegas en el turno 1, riegas en el 2, cosechas en el 3 y vuelves a sembrar desde el 4.',
    en: 'Take a crop that grows in 2 turns and rests for 1: you sow and water in turn 1, water in turn 2, harvest in turn 3, and can sow again from turn 4.',
  },
  handsTitle: { es: 'Ratón, teclas y órdenes', en: 'Mouse, keys and commands' },
  hands: {
    es: 'Con un clic haces lo que la parcela necesita; si arrastras, haces lo mismo en todas las que toques. Un terreno grande se acerca con la rueda y se desplaza con el botón derecho. Cada botón muestra su tecla. Puedes deshacer hasta la tirada del turno.',
    en: 'A click does what the plot needs, and a drag does the same to all that it touches. On a large field, the wheel zooms and the right button moves it. Each button shows its key. You can undo back to the turn’s roll.',
  },
  commands: {
    es: 'También puedes escribir órdenes, como «sembrar papa 1 2», «regar todo», «enviar papa» o «fin». Con «ayuda» las verás todas.',
    en: 'You can also type commands, such as “sow potato 1 2”, “water all”, “ship potato” or “end”. “help” lists them all.',
  },
  filesTitle: { es: 'Tus archivos y las imágenes', en: 'Your files, and the pictures' },
  files: {
    es: 'Para jugar con otros cultivos, abre un cultivos.txt (nombre, coste, tiempo de crecimiento, rentabilidad, tiempo de recuperación, consumo de agua) que tenga al lado un destinos.txt (nombre, km, precio, cultivo). «Editar una copia», en Nueva partida, te da los de Recreo como punto de partida.',
    en: 'To play with other crops, open a cultivos.txt (name, cost, turns to grow, price, turns to recover, water) that has a destinos.txt beside it (name, km, shipping cost, crop). “Edit a copy”, under New game, gives you ours to start from.',
  },
  pictures: {
    es: 'Al empezar y al final de cada turno se guarda una imagen BMP de la granja. El botón Imágenes, junto al terreno, las muestra, abre su carpeta y permite borrarlas.',
    en: 'A BMP picture of the farm is written at the start and when each turn ends. The Pictures button, beside the field, shows them, opens their folder and can delete them.',
  },
});
