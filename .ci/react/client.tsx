import {hydrateRoot} from 'react-dom/client';
import {App} from './app';

hydrateRoot(document.querySelector('main')!, <App/>);
