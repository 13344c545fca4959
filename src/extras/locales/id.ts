import '../../index.js';
import { provideTexts } from '../provide.js';
import { extras, game } from '../translations/id.js';

provideTexts({ id: game });
provideTexts({ id: extras });
