import {renderToString} from 'react-dom/server';
import {App} from './app';

console.log(`<!DOCTYPE html><meta charset="utf-8"><main>${renderToString(<App/>)}</main><script src="client.js"></script>`);
