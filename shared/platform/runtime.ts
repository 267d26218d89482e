export { readProgram } from '../formats/read-program';
