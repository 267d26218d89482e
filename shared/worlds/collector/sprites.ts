export { sprites } from '../maze/sprites';
