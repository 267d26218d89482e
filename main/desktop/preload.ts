import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from '../../shared/contract';

const bridge: Bridge = {
  send: (message) => ipcRenderer.send('clew', message),
  listen: (listener) => void ipcRenderer.on('clew', (_, message: string) => listener(message)),
};

contextBridge.exposeInMainWorld('clew', bridge);
