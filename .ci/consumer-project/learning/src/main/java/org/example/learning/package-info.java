@NullMarked
package org.example.learning;

import org.jspecify.annotations.NullMarked;
