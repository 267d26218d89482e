export { bee } from './bee';
export { collector } from './collector';
export { farmer } from './farmer';
export { harvester } from './harvester';
export { karel } from './karel';
export { maze } from './maze';
export { planter } from './planter';
