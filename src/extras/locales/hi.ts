import '../../index.js';
import { provideTexts } from '../provide.js';
import { extras, game } from '../translations/hi.js';

provideTexts({ hi: game });
provideTexts({ hi: extras });
