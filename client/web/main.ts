import { mount } from 'svelte';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import App from './App.svelte';
import { ignoreStrayDoubleTaps } from './navigation/double-tap.ts';
import { reloadIfServerIsUp } from './navigation/reload.ts';
import { surviveTranslation } from './language/survive-translation.ts';

addEventListener('vite:preloadError', reloadIfServerIsUp);
ignoreStrayDoubleTaps();
surviveTranslation(document.body);

mount(App, { target: document.body });
