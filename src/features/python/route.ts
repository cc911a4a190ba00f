import { Route } from '../../session/router';
import { formatScriptLink, parseScriptLink } from './script-link';

export const route = new Route('python', { parse: parseScriptLink, format: formatScriptLink });
