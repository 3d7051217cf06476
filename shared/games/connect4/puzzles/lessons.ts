import { readPuzzle, type Puzzle, type Theme } from './puzzle';

const steps = (...lines: string[]): readonly Puzzle[] => lines.map(readPuzzle);

/** Each theme's lesson: a first step with the idea drawn, and two to solve unaided. They are written as the list is. */
export const lessons: Readonly<Record<Theme, readonly Puzzle[]>> = {
  'win-at-once': steps(
    '53345455413 2 win-at-once 750',
    '4274656565 6 win-at-once 360',
    '66453545574 4 win-at-once 520',
  ),
  block: steps('4654324562 3 block 770', '52473633424 4 block 570', '3634335534 4 block 830'),
  'under-the-threat': steps(
    '2541225151125542244414157 7 under-the-threat 520',
    '32454344334423317722555557 7 under-the-threat 580',
    '427674224477422427535755535 1 under-the-threat 620',
  ),
  'double-threat': steps(
    '5247363344 526 double-threat 1010',
    '64432244232 313 double-threat 910',
    '624555323346 434 double-threat 920',
  ),
  'stacked-threats': steps(
    '63524744353344 211 stacked-threats 1030',
    '222545133433 455 stacked-threats 1120',
    '26414453535544 677 stacked-threats 1080',
  ),
  'stop-double-threat': steps(
    '53333455224 4 stop-double-threat 1150',
    '5453553331224 4 stop-double-threat 1060',
    '5663746213363443 2 stop-double-threat 1080',
  ),
  'forcing-sequence': steps(
    '4632443422 33255 forcing-sequence 1280',
    '464254546446 55633 forcing-sequence 1280',
    '464446326634 33211 forcing-sequence 1300',
  ),
  'only-defence': steps(
    '544454455757 7 only-defence 1170',
    '5642565566254 4 only-defence 1180',
    '524763335434 5 only-defence 1270',
  ),
  'quiet-move': steps(
    '4521444565554453222 21333 quiet-move 1350',
    '3225525255433221444 41533 quiet-move 1410',
    '444456322565573433233 51222 quiet-move 1420',
  ),
  'odd-even': steps(
    '4233656443352554456652224233 16611 odd-even 1330',
    '46121444114416656552661552252 233 odd-even 1010',
    '655565566621222516724211471 4 odd-even 1520',
  ),
};
