/** The inside of an `<aardwolf-game>`. `data-in` lists the activities in which a control shows. */
export const markup = `
<link rel="stylesheet" href="${new URL("aardwolf.css", import.meta.url)}">
<div class="frame">
  <canvas></canvas>
  <p class="hint">Click to aim with the mouse</p>
  <p class="hint begin">Click, tap or press a key to play</p>
  <div class="touch">
    <div class="look" data-in="playing"></div>
    <div class="walk" data-in="playing"><div class="stick"></div></div>
    <div class="tools">
      <button data-in="playing" data-action="rewind">Rewind</button>
      <button data-in="playing" data-action="next-weapon">Weapon</button>
      <button data-in="playing" data-action="map">Map</button>
      <button data-in="playing crawling watching" data-key="Escape">Menu</button>
      <button data-in="menu typing" data-key="Escape">Back</button>
    </div>
    <div class="arrows" data-in="menu typing watching">
      <button data-key="ArrowUp" aria-label="Up"></button>
      <button data-key="ArrowLeft" aria-label="Left"></button>
      <button data-key="ArrowRight" aria-label="Right"></button>
      <button data-key="ArrowDown" aria-label="Down"></button>
    </div>
    <button class="main" data-in="playing" data-action="fire">Fire</button>
    <button class="second" data-in="playing" data-action="use">Use</button>
    <button class="main" data-in="menu typing" data-key="Enter">OK</button>
    <button class="main" data-in="watching" data-key="Space">Pause</button>
    <input data-in="typing" placeholder="Tap here to type" autocomplete="off" enterkeyhint="done">
  </div>
  <div class="fault" role="alert" hidden><p></p><button>Dismiss</button></div>
  <p class="spoken" aria-live="polite"></p>
</div>`;
