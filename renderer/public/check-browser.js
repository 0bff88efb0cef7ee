/* global window, document */
// Served as it is, in the oldest syntax, for browsers that cannot even parse the app.
if (!Array.prototype.at || !window.HTMLDialogElement || !Intl.Segmenter) {
  document.getElementById('app').style.display = 'none'
  document.getElementById('too-old').removeAttribute('hidden')
}
